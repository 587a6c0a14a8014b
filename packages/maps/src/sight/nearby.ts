import { boxAround } from '../geometry/boxes.ts';
import { meets } from '../geometry/lines.ts';
import { straightDistance, type Point } from '../geometry/points.ts';
import { cellCentre } from '../grid.ts';
import type { Layout } from '../layout.ts';
import { barriersOf } from './barriers.ts';

/** In cells: the length of a large hall, and how far a sound carries round a corner. */
const [HALL, EARSHOT] = [12, 4];

/** Whether two tokens stand in one place: not far apart, with nothing between them. */
export const standTogether = (layout: Layout, a: Point, b: Point): boolean =>
  straightDistance(a, b) <= HALL && !barriersOf(layout).stop('sight', cellCentre(a), cellCentre(b));

/** The same, or with only doors between them, or just round a corner. */
export function areNearby(layout: Layout, a: Point, b: Point): boolean {
  const [from, to, away] = [cellCentre(a), cellCentre(b), straightDistance(a, b)];
  if (away <= EARSHOT || away > HALL) return away <= EARSHOT;
  return !barriersOf(layout)
    .within(boxAround([from, to]))
    .some(({ is, sight, line }) => is !== 'door' && sight && meets(line, from, to));
}
