import type { Point } from '@dodeca/maps';

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How many pixels floating panels cover along each edge. */
export type Inset = Box;

/** Where the map's top left corner is on screen, and how wide a cell is, in pixels. */
export interface Camera {
  x: number;
  y: number;
  cell: number;
}

/** A cell's width in pixels: at 100%, and as far out and in as the map zooms. */
export const CELL = { usual: 56, least: 8, most: 224 };

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const toScreen = ({ x, y, cell }: Camera, at: Point): Point => [
  x + at[0] * cell,
  y + at[1] * cell,
];

export const toMap = ({ x, y, cell }: Camera, pixel: Point): Point => [
  (pixel[0] - x) / cell,
  (pixel[1] - y) / cell,
];

/** The camera that puts a place on the map at a given pixel. */
export const aimedAt = (at: Point, pixel: Point, cell: number): Camera => ({
  x: pixel[0] - at[0] * cell,
  y: pixel[1] - at[1] * cell,
  cell,
});

export const boxOf = ({ width, height }: Size): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const boxAround = (points: readonly Point[]): Box => ({
  left: Math.min(...points.map(([x]) => x)),
  top: Math.min(...points.map(([, y]) => y)),
  right: Math.max(...points.map(([x]) => x)),
  bottom: Math.max(...points.map(([, y]) => y)),
});

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const middleOf = (box: Box): Point => [
  (box.left + box.right) / 2,
  (box.top + box.bottom) / 2,
];

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = (box: Box, [x, y]: Point): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** The part of the map that a box of pixels shows. */
export const seenThrough = (camera: Camera, pixels: Box): Box =>
  boxAround([
    toMap(camera, [pixels.left, pixels.top]),
    toMap(camera, [pixels.right, pixels.bottom]),
  ]);

/** The squares of a lattice, each `step` wide, that a box touches, row by row. */
export function* squaresIn(box: Box, step: number): Generator<Point> {
  for (let row = Math.floor(box.top / step); row * step < box.bottom; row++) {
    for (let column = Math.floor(box.left / step); column * step < box.right; column++) {
      yield [column, row];
    }
  }
}
