import { boxAround, grown, squaresIn } from './boxes.ts';
import { boxOfChunk, CHUNK, chunkAt, chunksOf } from './chunks.ts';
import { cellAt, cellCentre, cellDistance, neighboursOf, snapped } from './grid.ts';
import { clampInside, isFloor, isSolid, type Layout } from './layout.ts';
import { straightDistance, type Point } from './points.ts';
import { encloses } from './shapes.ts';
import { barriersOf } from './sight/barriers.ts';

const nearestTo =
  (origin: Point) =>
  (a: Point, b: Point): number =>
    straightDistance(origin, a) - straightDistance(origin, b);

/** Whether a place is dry floor with no solid prop on it. */
export function clearOn(layout: Layout): (cell: Point) => boolean {
  const blocked = new Set(
    Object.values(layout.props)
      .filter(isSolid)
      .map(({ at }) => String(cellAt(at))),
  );
  return (cell) => {
    const centre = cellCentre(cell);
    return (
      isFloor(layout, cell) &&
      !blocked.has(String(cellAt(centre))) &&
      !encloses(layout.ground[chunkAt(centre)]?.water ?? [], centre)
    );
  };
}

export function nearestClearCell(layout: Layout, at: Point): Point | undefined {
  const isClear = clearOn(layout);
  const origin = snapped(layout.grid, clampInside(layout, at));
  if (isClear(origin)) return origin;
  const areas = layout.picture
    ? [grown(boxAround([origin]), CHUNK)]
    : chunksOf(layout.ground).map(boxOfChunk);
  return areas
    .flatMap((area) => Array.from(squaresIn(area, 1), (cell) => snapped(layout.grid, cell)))
    .sort(nearestTo(origin))
    .find(isClear);
}

/** Clear cells by how many steps away they are. It is lazy, so a big map costs only what is near. */
function* walkFrom(layout: Layout, start: Point): Generator<Point> {
  const [isClear, barriers] = [clearOn(layout), barriersOf(layout)];
  const seen = new Set([String(start)]);
  let ring = [start];
  while (ring.length > 0) {
    yield* ring;
    const next: Point[] = [];
    for (const from of ring) {
      for (const cell of neighboursOf(layout.grid, from)) {
        if (
          seen.has(String(cell)) ||
          !isClear(cell) ||
          barriers.stop('movement', cellCentre(from), cellCentre(cell))
        )
          continue;
        seen.add(String(cell));
        next.push(cell);
      }
    }
    ring = next.sort(nearestTo(start));
  }
}

/**
 * Exactly `count` cells to put tokens on, nearest to `at` first. They keep a cell's gap while there
 * is room, so that name plates and arrows read; then they pack, and at last they stack.
 */
export function freeCellsNear(
  layout: Layout,
  at: Point,
  taken: readonly Point[],
  count: number,
): Point[] {
  const start = nearestClearCell(layout, at);
  if (!start) return Array.from({ length: count }, () => clampInside(layout, cellAt(at)));

  const chosen: Point[] = [];
  for (let spacing = 2; chosen.length < count; spacing = Math.max(0, spacing - 1)) {
    for (const cell of walkFrom(layout, start)) {
      const crowds = (other: Point): boolean => cellDistance(cell, other, layout.grid) < spacing;
      if (!taken.some(crowds) && !chosen.some(crowds)) chosen.push(cell);
      if (chosen.length >= count) break;
    }
  }
  return chosen;
}
