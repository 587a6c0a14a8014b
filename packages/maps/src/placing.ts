import { boxOfChunk, CHUNK, chunkAt, chunksOf } from './chunks.ts';
import { boxAround, boxOf, grown, squaresIn } from './geometry/boxes.ts';
import { clamp, offset, type Point, straightDistance } from './geometry/points.ts';
import { encloses } from './geometry/shapes.ts';
import { cellAt, cellCentre, cellDistance, neighboursOf, snapped } from './grid.ts';
import { clampInside, isFloor, isSolid, type Layout } from './layout.ts';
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

/** The nearest place on the grid where all of a token is on the map. */
export function restingPlace(layout: Layout, at: Point, size = 1): Point {
  const place = snapped(layout.grid, at, size);
  if (layout.grid !== 'square') return clampInside(layout, place);
  const half = (size - 1) / 2;
  const within = (value: number, side: number): number =>
    Math.min(side - 1, clamp(value, half, side - 1 - half));
  return [within(place[0], layout.width), within(place[1], layout.height)];
}

/** The cells that a token stands on. Off squares, only its middle counts. */
export const cellsUnder = ({ grid }: Layout, at: Point, size = 1): Point[] =>
  grid === 'square' && size > 1
    ? Array.from(squaresIn(boxOf({ width: size, height: size }), 1), (cell) =>
        offset(offset(at, cell), [1, 1], (1 - size) / 2),
      )
    : [at];

/**
 * Exactly `count` places to put tokens on, nearest to `at` first. They keep a cell's gap while there
 * is room, so that name plates and arrows read; then they pack, and at last they stack.
 */
export function freeCellsNear(
  layout: Layout,
  at: Point,
  taken: readonly Point[],
  count: number,
  size = 1,
): Point[] {
  const start = nearestClearCell(layout, at);
  if (!start) return Array.from({ length: count }, () => restingPlace(layout, cellAt(at), size));

  const [isClear, barriers] = [clearOn(layout), barriersOf(layout)];
  const fits = (place: Point, cells: Point[]): boolean =>
    cells.every(
      (cell) => isClear(cell) && !barriers.stop('movement', cellCentre(cell), cellCentre(place)),
    );
  const [chosen, filled]: [Point[], Point[]] = [[], [...taken]];
  for (let spacing = 2; chosen.length < count; spacing = Math.max(0, spacing - 1)) {
    const isCrowded = (cell: Point): boolean =>
      filled.some((other) => cellDistance(cell, other, layout.grid) < spacing);
    for (const cell of walkFrom(layout, start)) {
      const place = size > 1 ? restingPlace(layout, cell, size) : cell;
      const cells = cellsUnder(layout, place, size);
      if (cells.some(isCrowded) || (size > 1 && spacing > 0 && !fits(place, cells))) continue;
      filled.push(...cells);
      if (chosen.push(place) >= count) break;
    }
  }
  return chosen;
}
