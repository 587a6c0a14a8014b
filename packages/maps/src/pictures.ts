import { boxOf, squaresIn, type Box, type Size } from './boxes.ts';
import { CHUNK, chunkAt } from './chunks.ts';
import type { Layout, Picture } from './layout.ts';
import { MAP_LIMITS } from './limits.ts';
import { clamp, type Point } from './points.ts';
import { GRAIN, rowsOf, type Mask } from './sight/mask.ts';

// How a picture lies on the grid, and how it is cut up.

/** In pixels. */
export const TILE = 512;

/** Level 0 is the picture itself, and each further one is half the size, until one tile holds it. */
export const coarsestLevel = ({ width, height }: Size): number =>
  Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE)));

const sizeAtLevel = ({ width, height }: Size, level: number): Size => ({
  width: Math.ceil(width / 2 ** level),
  height: Math.ceil(height / 2 ** level),
});

export interface TileId {
  level: number;
  column: number;
  row: number;
}

export const tileName = ({ level, column, row }: TileId): string => `${level}-${column}-${row}`;

export const tilesAt = (size: Size, level: number): TileId[] =>
  Array.from(squaresIn(boxOf(sizeAtLevel(size, level)), TILE), ([column, row]) => ({
    level,
    column,
    row,
  }));

/** Of every level, the finest first. */
export const tilesOf = (size: Size): TileId[] =>
  Array.from({ length: coarsestLevel(size) + 1 }, (_, level) => tilesAt(size, level)).flat();

/** In cells. */
export function boxOfTile({ box, ...size }: Picture, { level, column, row }: TileId): Box {
  const { width, height } = sizeAtLevel(size, level);
  const x = (tiles: number): number =>
    box.left + (box.right - box.left) * Math.min(1, (tiles * TILE) / width);
  const y = (tiles: number): number =>
    box.top + (box.bottom - box.top) * Math.min(1, (tiles * TILE) / height);
  return { left: x(column), top: y(row), right: x(column + 1), bottom: y(row + 1) };
}

/** A picture is given out by whole cells: those in which any grain is explored. */
export function isCellKnown(explored: Mask, [x, y]: Point): boolean {
  const packed = explored[chunkAt([x, y])];
  if (packed === undefined) return false;
  const first = (y % CHUNK) * GRAIN;
  return rowsOf(packed)
    .subarray(first, first + GRAIN)
    .some((bits) => ((bits >>> ((x % CHUNK) * GRAIN)) & (2 ** GRAIN - 1)) !== 0);
}

/** A 1 or a 0 for each cell of a tile. While that stays the same, so does a player's copy of the tile. */
export const knownCellsOf = (picture: Picture, tile: TileId, explored: Mask): string =>
  Array.from(squaresIn(boxOfTile(picture, tile), 1), (cell) =>
    isCellKnown(explored, cell) ? 1 : 0,
  ).join('');

/** The size of the scene that a picture in this box needs. A sliver of a cell makes no column. */
export const sizeAround = ({ right, bottom }: Box): Size => ({
  width: Math.max(1, Math.ceil(right - 0.02)),
  height: Math.max(1, Math.ceil(bottom - 0.02)),
});

/** Cell sizes that map makers use, the likeliest first. */
const USUAL_CELLS = [140, 100, 70, 150, 200, 128, 256, 72, 50, 300];
const LEAST_CELL = 8;

/** Columns and rows from a name such as "Crypt [30x20].png" or "crypt-140ppi.jpg"; null if it gives none that fit. */
export function gridInName(name: string, { width, height }: Size): Point | null {
  for (const [, a = '', b = ''] of name.matchAll(
    /(?<![\d.])(\d{1,3}(?:\.\d+)?)[ _]*[x×][ _]*(\d{1,3}(?:\.\d+)?)(?!\d)/gi,
  )) {
    const fits = ([columns, rows]: Point): boolean =>
      width / columns >= LEAST_CELL &&
      Math.max(columns, rows) <= MAP_LIMITS.side &&
      Math.abs(width / columns / (height / rows) - 1) < 0.05;
    // Some makers give the rows first.
    const found = (
      [
        [Number(a), Number(b)],
        [Number(b), Number(a)],
      ] as const
    ).find(fits);
    if (found) return found;
  }
  const cell = Number(/(?<!\d)(\d{2,3})[ _-]?(?:ppi|dpi|ppg|px)(?![a-z])/i.exec(name)?.[1] ?? 0);
  const fits = cell >= LEAST_CELL && Math.max(width, height) / cell <= MAP_LIMITS.side;
  return fits ? [width / cell, height / cell] : null;
}

/** For a picture that says nothing of its grid. The GM then fits it. */
export function guessedGrid({ width, height }: Size): Point {
  const even = USUAL_CELLS.find(
    (cell) => width % cell === 0 && height % cell === 0 && Math.max(width, height) / cell <= 150,
  );
  const cell =
    even ?? Math.max(width, height) / clamp(Math.round(Math.max(width, height) / 100), 20, 100);
  return [width / cell, height / cell];
}

/** The picture's box, once a drag across so many of its printed cells has shown where they are. */
export function fittedBy({ box, width, height }: Picture, drag: Box, cells: number): Box {
  const perCell = [width / (box.right - box.left), height / (box.bottom - box.top)] as const;
  const cell =
    Math.max((drag.right - drag.left) * perCell[0], (drag.bottom - drag.top) * perCell[1]) / cells;
  const start = (pixels: number): number => Math.ceil(pixels / cell - 0.02) - pixels / cell;
  const [left, top] = [
    start((drag.left - box.left) * perCell[0]),
    start((drag.top - box.top) * perCell[1]),
  ];
  return { left, top, right: left + width / cell, bottom: top + height / cell };
}

/** The picture's box with so many columns or rows, from the same corner. Columns give square cells; rows then stretch them. */
export function countedAs(
  { box, width, height }: Picture,
  what: 'columns' | 'rows',
  cells: number,
): Box {
  const rows = what === 'rows' ? cells : (cells * height) / width;
  const right = what === 'rows' ? box.right : box.left + cells;
  return { ...box, right, bottom: Math.max(1, box.top + rows) };
}

/** Where a picture of the same shape as the scene's present one, or as the scene, would lie. Null for any other. */
export function boxShapedLike(layout: Layout, { width, height }: Size): Box | null {
  const old = layout.picture ?? layout;
  // A file of walls may be a fraction of a cell smaller than its scene.
  const slack = layout.picture ? 0.01 : 1 / Math.min(old.width, old.height);
  const isAlike = Math.abs(width / height / (old.width / old.height) - 1) < Math.min(slack, 0.1);
  return isAlike ? (layout.picture?.box ?? boxOf(layout)) : null;
}

/** As wide as the scene, if the limit allows, and of the picture's own shape. */
export function boxAcross(scene: Size, { width, height }: Size): Box {
  const columns = Math.min(scene.width, (MAP_LIMITS.side * width) / height);
  return boxOf({ width: columns, height: (columns * height) / width });
}
