import { boxAround, boxOf, grown, holds } from '../geometry/boxes.ts';
import { distanceToLine } from '../geometry/lines.ts';
import { offset, type Point, STRAIGHT_STEPS } from '../geometry/points.ts';
import { cellAt } from '../grid.ts';
import { isOnFloor, type Layout } from '../layout.ts';
import { barriersOf } from './barriers.ts';
import { GRAIN, type Mask } from './mask.ts';
import { Raster } from './raster.ts';

// The room, or the corridor, that a place is in.

/** Further from every wall than anywhere in a corridor one cell wide. */
const ROOMY = 0.6;
/** How many grains it takes from the roomy middle into the last corner. */
const TO_THE_WALLS = 5;
const MOST_GRAINS = 80_000;

const DIAGONALS: Point[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

const centreOf = ([column, row]: Point): Point => [(column + 0.5) / GRAIN, (row + 0.5) / GRAIN];

/** Doors bound it, and so does an archway, by being narrow. Null in rock, or where nothing bounds it. */
export function roomAround(layout: Layout, at: Point): Mask | null {
  const barriers = barriersOf(layout);
  const isRoomy = (point: Point): boolean =>
    barriers
      .within(grown(boxAround([point]), ROOMY))
      .every(({ line }) => distanceToLine(point, line) > ROOMY);
  const roomyNear = (point: Point): Point | undefined =>
    [[0, 0] as const, ...STRAIGHT_STEPS, ...DIAGONALS]
      .map((step) => offset(point, step, 0.75))
      .find(
        (near) =>
          holds(boxOf(layout), near) && !barriers.stop('room', point, near) && isRoomy(near),
      );

  const raster = new Raster();
  const reached = new Set<number>();
  function spread(from: Point[], admits: (point: Point) => boolean): Point[] {
    return from.flatMap((grain) =>
      STRAIGHT_STEPS.map((step) => offset(grain, step)).filter((next) => {
        const [point, key] = [centreOf(next), next[1] * 4096 + next[0]];
        if (reached.has(key) || !holds(boxOf(layout), point)) return false;
        if (barriers.stop('room', centreOf(grain), point) || !admits(point)) return false;
        reached.add(key);
        raster.mark(...next);
        return true;
      }),
    );
  }

  if (!isOnFloor(layout, at)) return null;
  const middle = roomyNear(at);
  const [x, y] = middle ?? at;
  let edge: Point[] = [cellAt([x * GRAIN, y * GRAIN])];
  const all = [...edge];
  // Most of a picture, or of a field, is no room but a lack of walls, and a stray click must not give it all away.
  const most =
    layout.picture || layout.outdoors
      ? Math.min(MOST_GRAINS, (layout.width * layout.height * GRAIN ** 2) / 2)
      : MOST_GRAINS;
  while (edge.length > 0) {
    edge = spread(edge, middle ? isRoomy : (point) => !roomyNear(point));
    all.push(...edge);
    if (all.length > most) return null;
  }
  edge = all;
  for (let step = 0; step < (middle ? TO_THE_WALLS : 1); step++) edge = spread(edge, () => true);
  return raster.packed();
}
