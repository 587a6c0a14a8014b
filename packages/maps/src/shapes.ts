import { straightDistance, type Point } from './grid.ts';

export type Shape =
  { kind: 'polygon'; corners: Point[] } | { kind: 'circle'; centre: Point; radius: number };

export const polygon = (...corners: Point[]): Shape => ({ kind: 'polygon', corners });

export const circle = (centre: Point, radius: number): Shape => ({
  kind: 'circle',
  centre,
  radius,
});

export const rectangle = ([left, top]: Point, [right, bottom]: Point): Shape =>
  polygon([left, top], [right, top], [right, bottom], [left, bottom]);

/** A polygon's sides, the closing one included. */
export const sidesOf = (corners: readonly Point[]): [Point, Point][] =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);

function distanceToSide(point: Point, [from, to]: [Point, Point]): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return straightDistance(point, [from[0] + dx * share, from[1] + dy * share]);
}

function crossesRay([x, y]: Point, [[x1, y1], [x2, y2]]: [Point, Point]): boolean {
  return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
}

/** How far a point is from a shape's outline: negative inside it, positive outside. */
export function distanceOutside(shape: Shape, point: Point): number {
  if (shape.kind === 'circle') return straightDistance(point, shape.centre) - shape.radius;
  const sides = sidesOf(shape.corners);
  const nearest = Math.min(...sides.map((side) => distanceToSide(point, side)));
  const inside = sides.filter((side) => crossesRay(point, side)).length % 2 === 1;
  return inside ? -nearest : nearest;
}
