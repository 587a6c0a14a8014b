import { cellAt, cellDistance, straightDistance, type Point } from './grid.ts';
import { clampInside, isClear, type Layout } from './layout.ts';

const STEPS: Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

const nearestTo =
  (origin: Point) =>
  (a: Point, b: Point): number =>
    straightDistance(origin, a) - straightDistance(origin, b);

function nearestClearCell(layout: Layout, origin: Point): Point | undefined {
  if (isClear(layout, origin)) return origin;
  const { width, height } = layout;
  return Array.from({ length: width * height }, (_, n): Point => [n % width, Math.floor(n / width)])
    .sort(nearestTo(origin))
    .find((cell) => isClear(layout, cell));
}

/** Clear cells by how many steps away they are. It is lazy, so a big map costs only what is near. */
function* walkFrom(layout: Layout, start: Point): Generator<Point> {
  const seen = new Set([String(start)]);
  let ring = [start];
  while (ring.length > 0) {
    yield* ring;
    const next: Point[] = [];
    for (const [x, y] of ring) {
      for (const [dx, dy] of STEPS) {
        const cell: Point = [x + dx, y + dy];
        if (seen.has(String(cell)) || !isClear(layout, cell)) continue;
        const cutsCorner = !isClear(layout, [x + dx, y]) || !isClear(layout, [x, y + dy]);
        if (cutsCorner) continue;
        seen.add(String(cell));
        next.push(cell);
      }
    }
    ring = next.sort(nearestTo(start));
  }
}

/**
 * Exactly `count` cells to put tokens on, nearest to `at` first. They keep a cell's gap while
 * there is room, so that name plates and arrows read; then they pack, and at last they stack.
 */
export function freeCellsNear(
  layout: Layout,
  at: Point,
  taken: readonly Point[],
  count: number,
): Point[] {
  const origin = clampInside(layout, cellAt(at));
  const start = nearestClearCell(layout, origin);
  if (!start) return Array.from({ length: count }, () => origin);

  const chosen: Point[] = [];
  for (let spacing = 2; chosen.length < count; spacing = Math.max(0, spacing - 1)) {
    for (const cell of walkFrom(layout, start)) {
      const crowds = (other: Point): boolean => cellDistance(cell, other) < spacing;
      if (!taken.some(crowds) && !chosen.some(crowds)) chosen.push(cell);
      if (chosen.length >= count) break;
    }
  }
  return chosen;
}
