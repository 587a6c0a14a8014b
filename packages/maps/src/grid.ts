import { finePoint, offset, straightDistance, type Point } from './geometry/points.ts';

// A token's place is half a cell up and left of its centre, so on squares it is its cell's number.

export const GRIDS = ['square', 'hex', 'hex-columns', 'none'] as const;

export type Grid = (typeof GRIDS)[number];

/** Hexes are one cell apart, so their rows lie this far apart. */
export const HEX_ROW = Math.sqrt(3) / 2;

export const cellCentre = ([x, y]: Point): Point => [x + 0.5, y + 0.5];

/** The place of a token that has its centre there. */
export const placeAround = ([x, y]: Point): Point => [x - 0.5, y - 0.5];

export const cellAt = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

export const sameCell = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** Hexes in columns are hexes in rows, with the axes swapped. */
export const byRows = (grid: Grid, [x, y]: Point): Point =>
  grid === 'hex-columns' ? [y, x] : [x, y];

function nearestHex(at: Point): Point {
  const inRow = (row: number): Point => {
    const indent = Math.abs(row % 2) / 2;
    return [Math.round(at[0] - indent) + indent, row * HEX_ROW];
  };
  const row = Math.floor(at[1] / HEX_ROW);
  const [above, below] = [inRow(row), inRow(row + 1)];
  return straightDistance(at, above) <= straightDistance(at, below) ? above : below;
}

/** Where a token comes to rest. On squares, one of an even size stands on a corner. */
export function snapped(grid: Grid, at: Point, size = 1): Point {
  if (grid === 'none') return finePoint(at);
  if (grid !== 'square') return finePoint(byRows(grid, nearestHex(byRows(grid, at))));
  const half = size % 2 === 0 ? 0.5 : 0;
  return finePoint([Math.round(at[0] - half) + half, Math.round(at[1] - half) + half]);
}

/** In whole cells. On squares a diagonal step counts as one. */
export function cellDistance(a: Point, b: Point, grid: Grid = 'square'): number {
  const [across, down] = byRows(grid, [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])]);
  if (grid === 'square') return Math.round(Math.max(across, down));
  if (grid === 'none') return Math.round(Math.hypot(across, down));
  const rows = down / HEX_ROW;
  return Math.round(Math.max(rows, across + rows / 2));
}

const SQUARE_STEPS: Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const HEX_STEPS: Point[] = [
  [-1, 0],
  [1, 0],
  [-0.5, -HEX_ROW],
  [0.5, -HEX_ROW],
  [-0.5, HEX_ROW],
  [0.5, HEX_ROW],
];

export const neighboursOf = (grid: Grid, at: Point): Point[] =>
  grid === 'square' || grid === 'none'
    ? SQUARE_STEPS.map((step) => finePoint(offset(at, step)))
    : HEX_STEPS.map((step) => snapped(grid, offset(at, byRows(grid, step))));

/** One step by an arrow key. Across the rows of hexes it zigzags, and so keeps its line. */
export function stepped(grid: Grid, at: Point, by: Point): Point {
  if (grid === 'square' || grid === 'none') return finePoint(offset(at, by));
  const [[x, y], [dx, dy]] = [byRows(grid, at), byRows(grid, by)];
  const sway = dy === 0 ? dx : Math.round(y / HEX_ROW) % 2 === 0 ? 0.5 : -0.5;
  return snapped(grid, byRows(grid, [x + sway, y + dy * HEX_ROW]));
}
