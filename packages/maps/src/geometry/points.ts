/** A place on the map, in cells from its top left corner. */
export type Point = readonly [x: number, y: number];

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** Places are kept to a thousandth of a cell, and never as −0, which JSON would lose. */
export const fine = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export const finePoint = ([x, y]: Point): Point => [fine(x), fine(y)];

/** One number for each place, to look it up by. */
export const keyOfPlace = (x: number, y: number): number =>
  Math.round(x * 1000) * 2 ** 24 + Math.round(y * 1000);

export const offset = ([x, y]: Point, [dx, dy]: Point, times = 1): Point => [
  x + dx * times,
  y + dy * times,
];

export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** As the crow flies. */
export const straightDistance = (a: Point, b: Point): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1]);

/** One step right, left, down and up. */
export const STRAIGHT_STEPS: readonly [Point, ...Point[]] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
