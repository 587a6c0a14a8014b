import { straightDistance, type Door, type Point, type Shape, type Stairs } from '@dodeca/maps';
import { middleOf } from '../camera.ts';
import { design, faint, MATERIAL } from '../palette.ts';
import {
  drawAt,
  fill,
  glow,
  stroke,
  traceCircle,
  traceLines,
  traceSlab,
  type Pen,
} from '../pen.ts';
import { boundsOf, outlineOf } from './outline.ts';

const STEP_DEPTH = 0.22;
const JAMB = 0.14;

/** Draws along the x axis, as if `from` were the origin and `to` lay to its right. */
function drawAlong(pen: Pen, from: Point, to: Point, draw: (length: number) => void): void {
  drawAt(pen, from, () => {
    pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
    draw(straightDistance(from, to));
  });
}

export function paintStairs(pen: Pen, { top, bottom, width }: Stairs): void {
  drawAlong(pen, top, bottom, (length) => {
    const steps = Math.round(length / STEP_DEPTH);
    const depth = length / steps;
    for (let step = 0; step < steps; step++) {
      traceSlab(pen, [depth, width], 0, [(step + 0.5) * depth, 0]);
      fill(pen, faint(design('--wall'), 0.06 + (0.72 * step) / steps));
      stroke(pen, design('--wall'), 0.024);
    }
  });
}

export function paintDoor(pen: Pen, { from, to, open }: Door): void {
  const ink = design('--wall');
  drawAlong(pen, from, to, (length) => {
    const leaf = length - JAMB * 2;
    drawAt(pen, [JAMB, 0], () => {
      if (open) pen.rotate(-1.8);
      traceSlab(pen, [leaf, 0.18], 0, [leaf / 2, 0]);
      fill(pen, MATERIAL.wood);
      stroke(pen, ink, 0.036);
      const joints = [1, 2, 3].map((plank): Point[] => [
        [(leaf * plank) / 4, -0.09],
        [(leaf * plank) / 4, 0.09],
      ]);
      traceLines(pen, ...joints);
      stroke(pen, ink, 0.018);
    });
    for (const end of [JAMB / 3, length - JAMB / 3]) {
      traceSlab(pen, [JAMB * 1.5, 0.29], 0.02, [end, 0]);
      fill(pen, ink);
    }
  });
}

export function paintWater(pen: Pen, pool: Shape): void {
  const outline = outlineOf([pool]);
  const bounds = boundsOf(pool);
  const middle = middleOf(bounds);
  const reach = Math.max(bounds.right - middle[0], bounds.bottom - middle[1]);
  const edge = (color: string, width: number): void => {
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash([]);
    pen.stroke(outline);
  };

  edge(design('--wall'), 0.42);
  edge(MATERIAL.stone, 0.34);
  pen.save();
  pen.clip(outline);
  glow(pen, middle, reach * 1.5, [0, MATERIAL.deepWater], [0.6, MATERIAL.water]);
  edge(faint(MATERIAL.deepWater, 0.45), 0.2);
  pen.lineCap = 'round';
  for (let ripple = 0.2; ripple < reach - 0.15; ripple += 0.22) {
    traceCircle(pen, ripple, middle);
    stroke(pen, faint(MATERIAL.foam, 0.6), 0.026, [0.35 + ripple * 0.5, 0.1 + ripple * 0.55]);
  }
  pen.restore();
  edge(design('--wall'), 0.04);
}
