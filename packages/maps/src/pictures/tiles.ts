// How a picture is cut into tiles, and which of their cells a player may have.
import { CHUNK, chunkAt } from '../chunks.ts';
import { boxOf, squaresIn, type Box, type Size } from '../geometry/boxes.ts';
import type { Point } from '../geometry/points.ts';
import type { Picture } from '../layout.ts';
import { GRAIN, rowsOf, type Mask } from '../sight/mask.ts';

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
