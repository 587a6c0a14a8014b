// How far it is on a map, in cells and in the GM's own units.
import { type Point, straightDistance } from './geometry/points.ts';
import { cellDistance, type Grid } from './grid.ts';

/** A diagonal step counts as one, as one and two in turn, as two, or as the crow flies. */
export const DIAGONALS = ['one', 'alternate', 'two', 'straight'] as const;

export type Diagonals = (typeof DIAGONALS)[number];

/** So much of some unit to a cell. */
export interface Scale {
  size: number;
  unit: string;
}

export interface Measures {
  grid: Grid;
  scale?: Scale;
  /** Only squares have any. Without a rule they count as one, and yet areas are round. */
  diagonals?: Diagonals;
}

export const diagonalsOf = ({ grid, diagonals }: Measures): Diagonals | undefined =>
  grid === 'square' ? diagonals : undefined;

/** The length of a step by a rule. In turn, each diagonal comes to one and a half. */
export function lengthBy(rule: Diagonals, [x, y]: Point): number {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  const extra = { one: 0, alternate: 0.5, two: 1 };
  return rule === 'straight'
    ? Math.hypot(x, y)
    : Math.max(across, down) + extra[rule] * Math.min(across, down);
}

/** Whole cells, except as the crow flies, or on a map that has a scale and no grid. */
export function cellsBetween(measures: Measures, a: Point, b: Point): number {
  const [{ grid, scale }, rule] = [measures, diagonalsOf(measures)];
  if (rule === 'straight' || (grid === 'none' && scale)) return straightDistance(a, b);
  return rule
    ? Math.floor(lengthBy(rule, [Math.round(a[0] - b[0]), Math.round(a[1] - b[1])]))
    : cellDistance(a, b, grid);
}

/** Such as "3 cells", "15 ft" or "1 mile". */
export function lengthInWords(
  { scale: { size, unit } = { size: 1, unit: 'cells' } }: Pick<Measures, 'scale'>,
  cells: number,
): string {
  const amount = Number((cells * size).toFixed(Number.isInteger(cells) || size < 1 ? 3 : 1));
  return `${amount} ${amount === 1 ? unit.replace(/(\w\w[^s])s$/, '$1') : unit}`;
}

const AREA_IN_CELLS = /\b(circle|cone|line) of (\d+) cells?\b/g;

/** The rules word an area in cells, since an ability belongs to no map. This puts it in one map's units. */
export const withAreasToScale = (measures: Pick<Measures, 'scale'>, text: string): string =>
  text.replace(
    AREA_IN_CELLS,
    (_, shape: string, cells: string) => `${shape} of ${lengthInWords(measures, Number(cells))}`,
  );
