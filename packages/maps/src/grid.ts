/** A place on the map, in cells. A token's place is the whole-number cell that it stands in. */
export type Point = readonly [x: number, y: number];

export const cellCentre = ([x, y]: Point): Point => [x + 0.5, y + 0.5];

export const cellAt = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

export const sameCell = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** In whole cells, where a diagonal step counts as one. */
export const cellDistance = (a: Point, b: Point): number =>
  Math.round(Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])));

/** As the crow flies. */
export const straightDistance = (a: Point, b: Point): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1]);
