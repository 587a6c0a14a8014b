import type { Box } from './boxes.ts';
import type { Segment } from './lines.ts';
import { clamp, finePoint, offset, type Point } from './points.ts';

export type Shape =
  { kind: 'polygon'; corners: Point[] } | { kind: 'circle'; centre: Point; radius: number };

/** A freehand line through some points, with round ends. */
export interface Brushstroke {
  kind: 'stroke';
  points: Point[];
  width: number;
}

/** A closed outline. Ground lies on the side of its edges where `sideOf` is positive. */
export type Ring = readonly Point[];

export const polygon = (...corners: Point[]): Shape => ({ kind: 'polygon', corners });

export const circle = (centre: Point, radius: number): Shape => ({
  kind: 'circle',
  centre,
  radius,
});

export const rectangle = ([left, top]: Point, [right, bottom]: Point): Shape =>
  polygon([left, top], [right, top], [right, bottom], [left, bottom]);

export const ringOfBox = ({ left, top, right, bottom }: Box): Ring => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The closing one included. */
export const edgesOf = (ring: Ring): Segment[] =>
  ring.map((corner, index) => [...corner, ...(ring[(index + 1) % ring.length] ?? corner)]);

/** Negative for a hole. */
export const areaOf = (ring: Ring): number =>
  edgesOf(ring).reduce((sum, [x1, y1, x2, y2]) => sum + x1 * y2 - x2 * y1, 0) / 2;

export const onCircle = (centre: Point, radius: number, angle: number): Point =>
  offset(centre, [Math.cos(angle), Math.sin(angle)], radius);

/** Enough corners for a quarter of a circle to look round. */
const cornersFor = (radius: number): number => clamp(Math.round(6 * Math.sqrt(radius)), 4, 32);

export function ringOf(shape: Shape): Ring {
  if (shape.kind === 'polygon')
    return areaOf(shape.corners) < 0 ? shape.corners.toReversed() : shape.corners;
  const length = 4 * cornersFor(shape.radius);
  return Array.from({ length }, (_, corner) =>
    onCircle(shape.centre, shape.radius, (2 * Math.PI * corner) / length),
  );
}

/** A round room in a square of cells. It is flat for one cell at mid-side, where a passage can meet it. */
export function rotunda(centre: Point, half: number): Shape {
  const [radius, gap] = [Math.hypot(half, 0.5), Math.atan2(0.5, half)];
  const steps = cornersFor(radius);
  const arc = (quarter: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) =>
      finePoint(
        onCircle(
          centre,
          radius,
          (quarter * Math.PI) / 2 + gap + ((Math.PI / 2 - 2 * gap) * step) / steps,
        ),
      ),
    );
  return polygon(...[0, 1, 2, 3].flatMap(arc));
}

export function encloses(rings: readonly Ring[], [x, y]: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    let [x1, y1] = ring.at(-1) ?? [0, 0];
    for (const [x2, y2] of ring) {
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
      [x1, y1] = [x2, y2];
    }
  }
  return inside;
}
