// Painting the ground outdoors. All of the map is floor but for its houses, whose walls follow from that.
import { boxOfChunk, type Chunked, chunksIn, chunksOf, withChunks } from '../chunks.ts';
import { type Box, boxAround, boxOf, grown, holds, overlap } from '../geometry/boxes.ts';
import { finePoint } from '../geometry/points.ts';
import {
  type Brushstroke,
  encloses,
  type Ring,
  ringOfBox,
  type Shape,
} from '../geometry/shapes.ts';
import { snapped } from '../grid.ts';
import {
  bareLayout,
  type Cover,
  COVERS,
  type Ground,
  type Layout,
  USUAL_REGION,
} from '../layout.ts';
import { ringsOf } from './brush.ts';
import { common, merged, without } from './clip.ts';
import { SEAM, wallsOf } from './floor-walls.ts';
import { distinct, housesIn, middleOfHouse } from './houses.ts';
import type { Paint } from './paints.ts';

type Layer = Cover | 'water';
type Plot = Partial<Record<Layer | 'houses', Ring[]>>;
type Land = Pick<Layout, 'width' | 'height' | 'ground' | 'region'>;
type Changes = Chunked<Ground | null>;

const LAYERS: Layer[] = ['water', ...COVERS];

/** A road and water may lie in one place, which makes a bridge. */
const RECIPES: Record<Paint, { lays?: Layer; clears: Layer[]; avoids?: Layer[] }> = {
  grass: { clears: LAYERS },
  rock: { clears: LAYERS },
  dry: { clears: ['water'] },
  house: { clears: ['trees', 'hills'] },
  floor: { lays: 'paving', clears: ['water', 'road', 'trees', 'hills'] },
  water: { lays: 'water', clears: ['trees', 'hills'] },
  road: { lays: 'road', clears: ['trees', 'hills'], avoids: ['paving'] },
  trees: { lays: 'trees', clears: ['hills'], avoids: ['water', 'road', 'paving'] },
  hills: { lays: 'hills', clears: ['trees'], avoids: ['water', 'road', 'paving'] },
};

function boundsOf({ width, height }: Land, chunk: number): Box | null {
  const box = boxOfChunk(chunk);
  return box.left < width && box.top < height
    ? { ...box, right: Math.min(box.right, width), bottom: Math.min(box.bottom, height) }
    : null;
}

const chunksBy = (ring: Ring): number[] => chunksIn(grown(boxAround(ring), SEAM));

/** The part of some outlines in each chunk. A long road is cut into rows first, which saves most of the work. */
function cutUp(land: Land, rings: Ring[]): Map<number, Ring[]> {
  const rows = new Map<number, Ring[]>();
  const parts = new Map<number, Ring[]>();
  for (const chunk of new Set(rings.flatMap(chunksBy))) {
    const bounds = boundsOf(land, chunk);
    if (!bounds) continue;
    const row =
      rows.get(bounds.top) ?? common(rings, [ringOfBox({ ...bounds, left: 0, right: land.width })]);
    rows.set(bounds.top, row);
    const near = row.filter((ring) => overlap(boxAround(ring), bounds));
    const part = near.length > 0 ? common(near, [ringOfBox(bounds)]) : [];
    if (part.length > 0) parts.set(chunk, part);
  }
  return parts;
}

/** The chunks that differ once they have these plots, and the map has these houses. */
function settled(land: Land, plots: Map<number, Plot>, houses: Ring[]): Changes {
  const standing = new Map<number, Ring[]>();
  for (const house of houses)
    for (const chunk of chunksBy(house))
      standing.set(chunk, [...(standing.get(chunk) ?? []), house]);

  const floors = new Map<number, Ring[]>();
  for (const chunk of plots.keys()) {
    const bounds = boundsOf(land, chunk);
    const whole = bounds ? [ringOfBox(bounds)] : [];
    // On a region a house stands for a whole village, which the party has to be able to enter.
    const solid = land.region ? undefined : standing.get(chunk);
    floors.set(chunk, solid ? without(whole, solid) : whole);
  }
  const floorOf = (chunk: number): Ring[] => floors.get(chunk) ?? land.ground[chunk]?.floor ?? [];

  const changes: Record<number, Ground | null> = {};
  for (const [chunk, plot] of plots) {
    const ground: Ground = {
      floor: floorOf(chunk),
      walls: wallsOf(chunk, floorOf),
      water: plot.water ?? [],
    };
    for (const cover of COVERS) if (plot[cover]?.length) ground[cover] = plot[cover];
    if (standing.has(chunk)) ground.houses = standing.get(chunk);
    const kept = boundsOf(land, chunk) && ground;
    if (JSON.stringify(kept) !== JSON.stringify(land.ground[chunk] ?? null)) changes[chunk] = kept;
  }
  return changes;
}

function painted(plot: Plot, paint: Paint, rings: Ring[]): Plot {
  const { lays, clears, avoids = [] } = RECIPES[paint];
  const next = { ...plot };
  for (const layer of clears) if (plot[layer]?.length) next[layer] = without(plot[layer], rings);
  const taken = avoids.flatMap((layer) => plot[layer] ?? []);
  if (lays) next[lays] = merged(plot[lays] ?? [], without(rings, taken));
  return next;
}

/** A house goes whole: under grass that covers its middle, or a room that takes any of it. */
function razes(paint: Paint, rings: Ring[], house: Ring): boolean {
  if (paint === 'floor')
    return overlap(boxAround(rings.flat()), boxAround(house)) && common(rings, [house]).length > 0;
  return (paint === 'grass' || paint === 'rock') && encloses(rings, middleOfHouse(house));
}

/** The chunks that painting these shapes changes, as they then are. The house `replaced` goes too. */
export function landscaped(
  land: Land,
  paint: Paint,
  shapes: (Shape | Brushstroke)[],
  replaced?: Ring,
): Changes {
  const outlines = shapes.flatMap(ringsOf);
  const rings = merged(outlines, []);
  const old = housesIn(land);
  const razed = old.filter(
    (house) => String(house) === String(replaced) || razes(paint, rings, house),
  );
  const built = paint === 'house' ? outlines.map((ring) => ring.map(finePoint)) : [];
  const houses = [...old.filter((house) => !razed.includes(house)), ...built];

  const plots = new Map<number, Plot>();
  for (const chunk of [...razed, ...built].flatMap(chunksBy))
    plots.set(chunk, land.ground[chunk] ?? {});
  for (const [chunk, part] of cutUp(land, rings))
    plots.set(chunk, painted(land.ground[chunk] ?? {}, paint, part));
  return settled(land, plots, distinct(houses));
}

/**
 * Lays all of the ground again, for a map whose size or kind has changed. `carry` says where each
 * outline is to lie. What is then beyond the edge goes, and new land is grass.
 */
export function relaid(land: Land, carry = (ring: Ring): Ring => ring): Changes {
  const chunks = [...chunksIn(boxOf(land)), ...chunksOf(land.ground)];
  const plots = new Map(chunks.map((chunk): [number, Plot] => [chunk, {}]));
  for (const layer of LAYERS) {
    const rings = Object.values(land.ground).flatMap((ground) => ground[layer] ?? []);
    for (const [chunk, part] of cutUp(land, rings.map(carry)))
      plots.set(chunk, { ...plots.get(chunk), [layer]: part });
  }
  const houses = housesIn(land).map(carry);
  return settled(
    land,
    plots,
    houses.filter((house) => holds(boxOf(land), middleOfHouse(house))),
  );
}

/** Grass from edge to edge. A region has hexes, and a scale and a pace to begin with. */
export function openCountry(size: Pick<Layout, 'width' | 'height'>, isRegion: boolean): Layout {
  const bare: Layout = { ...bareLayout(size), outdoors: true };
  const { party, foes } = bare.starts;
  const starts = { party: snapped('hex', party), foes: snapped('hex', foes) };
  const layout: Layout = isRegion ? { ...bare, ...USUAL_REGION, grid: 'hex', starts } : bare;
  return { ...layout, ground: withChunks({}, relaid(layout)) };
}
