import type { Point } from '@dodeca/maps';
import { paintArt } from '../art-cache.ts';
import { design, faint, MATERIAL } from '../palette.ts';
import {
  fill,
  FULL_TURN,
  polar,
  stroke,
  traceCircle,
  traceLines,
  tracePolygon,
  traceSlab,
  type Pen,
} from '../pen.ts';
import { traceStone } from './floor.ts';
import type { Scatter } from './scatter.ts';

export const LITTER = {
  bones: { art: 'crossed-bones' },
  urn: { art: 'broken-pottery' },
};

const ringOf = (count: number, radius: number): Point[] =>
  Array.from({ length: count }, (_, corner) => polar((corner / count - 0.25) * FULL_TURN, radius));

/** A twelve-sided die, worn into the floor. */
export function mosaic(pen: Pen): void {
  const engrave = (): void => stroke(pen, faint(MATERIAL.engraving, 0.3), 0.028);
  for (const radius of [2.35, 2.2]) {
    traceCircle(pen, radius);
    engrave();
  }
  const rim = ringOf(10, 2);
  const face = ringOf(5, 1.24);
  tracePolygon(pen, rim);
  fill(pen, faint(MATERIAL.engraving, 0.05));
  engrave();
  tracePolygon(pen, face);
  fill(pen, faint(design('--paper'), 0.22));
  engrave();
  traceLines(pen, ...face.map((corner, index) => [corner, rim[index * 2] ?? corner]));
  engrave();
}

export function dais(pen: Pen): void {
  for (const radius of [1.4, 1.12]) {
    traceCircle(pen, radius);
    fill(pen, faint(design('--paper'), 0.24));
    stroke(pen, faint(design('--wall'), 0.55), 0.026);
  }
}

export function carpet(pen: Pen): void {
  traceSlab(pen, [3.4, 1.2], 0.03);
  fill(pen, faint(MATERIAL.cloth, 0.72));
  stroke(pen, faint(design('--wall'), 0.5), 0.022);
  traceSlab(pen, [3.16, 0.96]);
  stroke(pen, faint(design('--torch'), 0.7), 0.035);
  for (const x of [-1.05, -0.35, 0.35, 1.05]) {
    tracePolygon(
      pen,
      ringOf(4, 0.24).map(([dx, y]) => [x + dx, y]),
    );
    stroke(pen, faint(design('--torch'), 0.55), 0.026);
  }
}

export function rubble(pen: Pen, scatter: Scatter): void {
  for (let stone = 9; stone > 0; stone--) {
    const at = polar(stone * 2.4 + scatter(0, 0.8), 0.1 + stone * 0.04);
    traceStone(pen, at, 0.16 - stone * 0.013, scatter);
    fill(pen, stone % 2 ? MATERIAL.stone : MATERIAL.pebble);
    stroke(pen, faint(design('--wall'), 0.75), 0.02);
  }
}

/** Spun across a corner, out to the right and down from its place. */
export function web(pen: Pen): void {
  const spokes = [0, 1, 2, 3, 4].map((spoke) => (spoke * FULL_TURN) / 16);
  traceLines(pen, ...spokes.map((angle) => [polar(angle, 0), polar(angle, 1.1)]));
  for (const radius of [0.3, 0.52, 0.74, 0.96]) {
    pen.moveTo(radius, 0);
    for (const angle of spokes.slice(1)) {
      pen.quadraticCurveTo(
        ...polar(angle - FULL_TURN / 32, radius * 0.84),
        ...polar(angle, radius),
      );
    }
  }
  stroke(pen, faint(design('--paper'), 0.8), 0.018);
}

export const litter =
  ({ art }: { art: string }) =>
  (pen: Pen): void =>
    paintArt(pen, art, faint(MATERIAL.engraving, 0.72), 0.5);
