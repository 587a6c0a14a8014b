// Where a token that walks a route comes into an area.
import { boxAround, grown, holds, overlap } from './geometry/boxes.ts';
import { along } from './geometry/lines.ts';
import { between, type Point, straightDistance } from './geometry/points.ts';
import { encloses, type Ring } from './geometry/shapes.ts';
import { cellCentre, placeAround, snapped } from './grid.ts';
import { isFloor, type Layout } from './layout.ts';
import { cellsUnder } from './placing.ts';
import { barriersOf } from './sight/barriers.ts';

/** In cells. */
const PACE = 0.1;
/** Of a pace. It keeps a diagonal step from being tried on the very corner of a cell that it only passes. */
const PHASE = 0.37;

/** A token is in an area when the middle of any cell under it is. */
export const isInArea = (layout: Layout, area: Ring, at: Point, size: number): boolean =>
  cellsUnder(layout, at, size).some((cell) => encloses([area], cellCentre(cell)));

/** The ids of the doors that have their middles in it. */
export const doorsIn = ({ doors }: Pick<Layout, 'doors'>, area: Ring): string[] =>
  Object.entries(doors).flatMap(([id, { line }]) => (encloses([area], along(line, 0.5)) ? id : []));

/** The places of a token whose middle follows the route. */
function* pacesAlong(route: Point[]): Generator<Point> {
  for (const [index, to] of route.entries()) {
    const from = route[index - 1] ?? to;
    const length = straightDistance(from, to);
    for (let gone = PHASE * PACE; gone < length; gone += PACE)
      yield placeAround(between(from, to, gone / length));
    if (index === route.length - 1) yield placeAround(to);
  }
}

export interface Crossing {
  /** How far along the route it begins, to tell which of several comes first. */
  paces: number;
  /** Null if there is no place to stop before the route's end. */
  stop: Point | null;
}

/**
 * The first time that the token goes from outside the area to inside. It stops at the first place on
 * the grid in there, or just past an area that is too thin to stand in.
 */
export function crossingOf(
  layout: Layout,
  area: Ring,
  route: Point[],
  size: number,
): Crossing | null {
  const bounds = grown(boxAround(area), size);
  if (!overlap(bounds, boxAround(route))) return null;
  const isIn = (at: Point): boolean => holds(bounds, at) && isInArea(layout, area, at, size);
  let [paces, wasIn] = [0, true];
  let entry: Point | undefined;
  for (const at of pacesAlong(route)) {
    const isNow = isIn(at);
    if (!entry && isNow && !wasIn) entry = at;
    wasIn = isNow;
    if (!entry) {
      paces++;
      continue;
    }
    const stop = snapped(layout.grid, at, size);
    const isPast = !isNow && straightDistance(entry, stop) >= straightDistance(at, stop);
    if (
      (isIn(stop) || isPast) &&
      isFloor(layout, stop) &&
      !barriersOf(layout).stop('movement', cellCentre(at), cellCentre(stop))
    )
      return { paces, stop };
  }
  return entry ? { paces, stop: null } : null;
}
