import { boxAround } from './geometry/boxes.ts';
import { along, lengthOf, type Segment } from './geometry/lines.ts';
import { straightDistance, type Point } from './geometry/points.ts';
import { circle, edgesOf, ringOf, ringOfBox } from './geometry/shapes.ts';
import type { Drawing } from './layout.ts';

/** Close enough that no corridor passes between two. */
const APART = 0.4;
/** A scribble across a huge map is traced more coarsely. */
const MOST_PLACES = 5000;

/** Places all along a line, short of its ends. */
export function placesAlong(line: Segment, apart = APART): Point[] {
  const length = Math.ceil(lengthOf(line) / apart);
  return Array.from({ length }, (_, step) => along(line, (step + 0.5) / length));
}

/** The lines that a drawing is made of. A label has none. */
export function strokesOf({ form, points }: Pick<Drawing, 'form' | 'points'>): Segment[] {
  const [from = [0, 0], to = from] = points;
  if (form === 'box') return edgesOf(ringOfBox(boxAround(points)));
  if (form === 'ring') return edgesOf(ringOf(circle(from, straightDistance(from, to))));
  return edgesOf(points).slice(0, -1);
}

/** Places on every part of a drawing. */
export function placesOn(drawing: Drawing): Point[] {
  const strokes = strokesOf(drawing);
  const length = strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0);
  const apart = Math.max(APART, length / MOST_PLACES);
  return [...drawing.points, ...strokes.flatMap((stroke) => placesAlong(stroke, apart))];
}
