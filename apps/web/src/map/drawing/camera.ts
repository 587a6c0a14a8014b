import { boxAround, type Box, type Point } from '@dodeca/maps';

/** How many pixels floating panels cover along each edge. */
export type Inset = Box;

/** Where the map's top left corner is on screen, and how wide a cell is, in pixels. */
export interface Camera {
  x: number;
  y: number;
  cell: number;
}

/** A cell's width in pixels: at 100%, and as far out and in as the map zooms. */
export const CELL = { usual: 56, least: 4, most: 224 };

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

/** The part of the map that a box of pixels shows. */
export const seenThrough = (camera: Camera, pixels: Box): Box =>
  boxAround([
    toMap(camera, [pixels.left, pixels.top]),
    toMap(camera, [pixels.right, pixels.bottom]),
  ]);
