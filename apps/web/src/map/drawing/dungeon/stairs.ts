import type { Stairs } from '@dodeca/maps';
import { design, faint } from '../palette.ts';
import { drawAlong, fill, stroke, traceSlab, type Pen } from '../pen.ts';

const STEP_DEPTH = 0.22;

export function paintStairs(pen: Pen, { line, width }: Stairs): void {
  drawAlong(pen, line, (length) => {
    const steps = Math.ceil(length / STEP_DEPTH);
    const depth = length / steps;
    for (let step = 0; step < steps; step++) {
      traceSlab(pen, [depth, width], 0, [(step + 0.5) * depth, 0]);
      fill(pen, faint(design('--wall'), 0.06 + (0.72 * step) / steps));
      stroke(pen, design('--wall'), 0.024);
    }
  });
}
