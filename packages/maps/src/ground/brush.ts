import { between, type Point } from '../geometry/points.ts';
import { type Brushstroke, type Ring, ringOf, type Shape } from '../geometry/shapes.ts';
import { thickened } from './clip.ts';

/** A line of more points than this is smooth enough. */
const SMOOTH = 200;
const ROUNDS = 3;

/** Chaikin's method: each round cuts every corner, and keeps the ends. */
function smoothed(points: Point[]): Point[] {
  let line = points;
  for (let round = 0; round < ROUNDS && line.length > 2 && line.length < SMOOTH; round++) {
    const cuts = line
      .slice(1)
      .flatMap((to, index) => [0.25, 0.75].map((share) => between(line[index] ?? to, to, share)));
    line = [...line.slice(0, 1), ...cuts.slice(1, -1), ...line.slice(-1)];
  }
  return line;
}

export const ringsOf = (shape: Shape | Brushstroke): Ring[] =>
  shape.kind === 'stroke' ? thickened(smoothed(shape.points), shape.width / 2) : [ringOf(shape)];
