import { boxOfChunk, chunksIn, withChunks, type Chunked } from '../chunks.ts';
import { boxAround, grown, type Size } from '../geometry/boxes.ts';
import { ringOf, ringOfBox, type Brushstroke, type Ring, type Shape } from '../geometry/shapes.ts';
import type { Ground, Layout } from '../layout.ts';
import { furnished, type Plan } from '../plan.ts';
import { ringsOf } from './brush.ts';
import { common, merged, without } from './clip.ts';
import { SEAM, wallsOf } from './floor-walls.ts';
import type { DungeonPaint } from './paints.ts';

function painted(
  { floor, water }: Omit<Ground, 'walls'>,
  paint: DungeonPaint,
  rings: Ring[],
): Omit<Ground, 'walls'> {
  switch (paint) {
    case 'floor':
      return { floor: merged(floor, rings), water };
    case 'rock':
      return { floor: without(floor, rings), water: without(water, rings) };
    case 'water':
      return { floor, water: common(merged(water, rings), floor) };
    case 'dry':
      return { floor, water: without(water, rings) };
  }
}

type Carvable = Size & Pick<Layout, 'ground'>;

/** The chunks that painting these shapes changes, as they then are. The walls follow from the floor. */
export const carved = (
  layout: Carvable,
  paint: DungeonPaint,
  shapes: (Shape | Brushstroke)[],
): Chunked<Ground | null> => carvedBy(layout, paint, shapes.flatMap(ringsOf));

function carvedBy(layout: Carvable, paint: DungeonPaint, outlines: Ring[]): Chunked<Ground | null> {
  const touching = new Map<number, Ring[]>();
  for (const ring of outlines) {
    for (const chunk of chunksIn(grown(boxAround(ring), SEAM)))
      touching.set(chunk, [...(touching.get(chunk) ?? []), ring]);
  }
  const areas = new Map<number, Omit<Ground, 'walls'>>();
  for (const [chunk, rings] of touching) {
    const box = boxOfChunk(chunk);
    // A chunk past the map's edge may still hold floor from before the map was made smaller.
    const bounds =
      paint === 'rock'
        ? box
        : {
            ...box,
            right: Math.min(box.right, layout.width),
            bottom: Math.min(box.bottom, layout.height),
          };
    if (bounds.right <= bounds.left || bounds.bottom <= bounds.top) continue;
    areas.set(
      chunk,
      painted(
        layout.ground[chunk] ?? { floor: [], water: [] },
        paint,
        common(rings, [ringOfBox(bounds)]),
      ),
    );
  }
  const floorOf = (chunk: number): Ring[] =>
    (areas.get(chunk) ?? layout.ground[chunk])?.floor ?? [];
  const changes: Record<number, Ground | null> = {};
  for (const [chunk, { floor, water }] of areas) {
    const ground = floor.length > 0 ? { floor, walls: wallsOf(chunk, floorOf), water } : null;
    if (JSON.stringify(ground) !== JSON.stringify(layout.ground[chunk] ?? null))
      changes[chunk] = ground;
  }
  return changes;
}

/** Unlike shapes, the outlines may have holes. */
export function groundWithin(size: Size, floor: Ring[], water: Ring[]): Layout['ground'] {
  const dry = withChunks({}, carvedBy({ ...size, ground: {} }, 'floor', floor));
  return withChunks(dry, carvedBy({ ...size, ground: dry }, 'water', water));
}

export const layoutOf = (plan: Plan): Layout =>
  furnished(plan, groundWithin(plan, plan.floor.map(ringOf), plan.water.map(ringOf)));
