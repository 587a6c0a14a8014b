// How far a straight leg across a region is, and how long it takes.
import { chunkAt } from './chunks.ts';
import { between, type Point } from './geometry/points.ts';
import { encloses, onCircle } from './geometry/shapes.ts';
import { cellCentre } from './grid.ts';
import type { Layout, Region } from './layout.ts';
import { cellsBetween, lengthInWords } from './scale.ts';

type IsKnown = (point: Point) => boolean;

/** A road or a river belongs to its whole cell, however thinly it is drawn. */
const VERGES = [0, 0.15, 0.3, 0.45];
const BEARINGS = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4);
const MINUTES = { hour: 60, day: 24 * 60 };

export const runsBy = (
  { ground }: Layout,
  line: 'road' | 'water',
  at: Point,
  isKnown: IsKnown = () => true,
): boolean =>
  VERGES.some((far) =>
    BEARINGS.map((bearing) => onCircle(at, far, bearing)).some(
      (point) => encloses(ground[chunkAt(point)]?.[line] ?? [], point) && isKnown(point),
    ),
  );

export interface Leg {
  /** Such as "18 miles by road". */
  words: string;
  /** Whole minutes, and at least one. */
  seconds: number;
}

/** Only a road that `isKnown` is quicker, or the time would tell of one under the fog. */
export function legOf(
  layout: Layout,
  { pace, roadPace, per }: Region,
  [from, to]: [Point, Point],
  isKnown: IsKnown,
): Leg {
  const scale = layout.scale ?? { size: 1, unit: 'cells' };
  const cells = cellsBetween({ ...layout, scale }, from, to);
  const length = layout.picture
    ? 0
    : Math.max(1, Math.round(cellsBetween({ grid: layout.grid }, from, to)));
  const byRoad = Array.from(
    { length: length + 1 },
    (_, step) =>
      length > 0 && runsBy(layout, 'road', cellCentre(between(from, to, step / length)), isKnown),
  );
  // A stretch is by road when both of its ends are, so merely to cross one gains nothing.
  const share = byRoad.filter((is, step) => is && byRoad[step - 1]).length / (length || 1);
  const minutes = cells * scale.size * (share / roadPace + (1 - share) / pace) * MINUTES[per];
  const how = share === 0 ? '' : share === 1 ? ' by road' : ', partly by road';
  return {
    words: lengthInWords(layout, cells) + how,
    seconds: Math.max(1, Math.round(minutes)) * 60,
  };
}
