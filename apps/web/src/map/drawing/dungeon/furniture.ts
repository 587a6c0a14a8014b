import type { Point } from '@dodeca/maps';
import { paintArt } from '../art-cache.ts';
import { design, faint, MATERIAL } from '../palette.ts';
import {
  drawAt,
  fill,
  stroke,
  traceCircle,
  traceLines,
  tracePolygon,
  traceSlab,
  type Pen,
} from '../pen.ts';

export const CARVINGS = {
  statue: { art: 'gargoyle' },
  throne: { art: 'crown' },
  coffin: { art: 'ankh' },
};

function inked(pen: Pen, color: string, width = 0.036): void {
  fill(pen, color);
  stroke(pen, design('--wall'), width);
}

/** Inks the traced shape as something that stands up from the floor. */
function raised(pen: Pen, color: string): void {
  // Shadow offsets ignore the pen's transform, so they fall one way however a prop is turned.
  const { a, b } = pen.getTransform();
  const cell = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = faint(MATERIAL.shadow, 0.3);
  pen.shadowOffsetX = cell * 0.07;
  pen.shadowOffsetY = cell * 0.1;
  fill(pen, color);
  pen.restore();
  stroke(pen, design('--wall'), 0.04);
}

function planks(pen: Pen, halfLength: number, joints: number[]): void {
  const lines = joints.map((y): Point[] => [
    [-halfLength, y],
    [halfLength, y],
  ]);
  traceLines(pen, ...lines);
  stroke(pen, faint(design('--wall'), 0.55), 0.016);
}

export function pillar(pen: Pen): void {
  traceSlab(pen, [0.62, 0.62], 0.04);
  raised(pen, MATERIAL.stone);
  traceCircle(pen, 0.22);
  inked(pen, MATERIAL.paleStone);
  traceCircle(pen, 0.12);
  stroke(pen, faint(design('--wall'), 0.35), 0.018);
}

export function statue(pen: Pen): void {
  traceCircle(pen, 0.62);
  raised(pen, MATERIAL.stone);
  traceCircle(pen, 0.52);
  inked(pen, MATERIAL.paleStone, 0.018);
  paintArt(pen, CARVINGS.statue.art, design('--ink-2'), 0.76);
}

/** Faces left. */
export function throne(pen: Pen): void {
  traceSlab(pen, [0.9, 0.96], 0.08);
  raised(pen, MATERIAL.stone);
  traceSlab(pen, [0.66, 0.62], 0.07, [-0.08, 0]);
  inked(pen, MATERIAL.cloth, 0.024);
  for (const side of [-0.41, 0.41]) {
    traceSlab(pen, [0.86, 0.17], 0.08, [-0.08, side]);
    inked(pen, MATERIAL.paleStone, 0.03);
  }
  traceSlab(pen, [0.24, 1.12], 0.08, [0.37, 0]);
  inked(pen, MATERIAL.paleStone);
  drawAt(pen, [-0.09, 0], () => paintArt(pen, CARVINGS.throne.art, design('--torch'), 0.42));
}

export function coffin(pen: Pen): void {
  const lid = (wide: number, long: number): Point[] => [
    [-wide * 0.6, -long],
    [wide * 0.6, -long],
    [wide, -long * 0.5],
    [wide * 0.62, long],
    [-wide * 0.62, long],
    [-wide, -long * 0.5],
  ];
  tracePolygon(pen, lid(0.35, 0.64));
  raised(pen, MATERIAL.stone);
  tracePolygon(pen, lid(0.26, 0.55));
  inked(pen, MATERIAL.paleStone, 0.016);
  drawAt(pen, [0, -0.12], () => paintArt(pen, CARVINGS.coffin.art, design('--ink-2'), 0.44));
}

export function table(pen: Pen): void {
  for (const x of [-0.35, 0.4]) {
    for (const y of [-0.55, 0.57]) {
      traceCircle(pen, 0.15, [x, y]);
      raised(pen, MATERIAL.darkWood);
    }
  }
  traceSlab(pen, [1.5, 0.72], 0.04);
  raised(pen, MATERIAL.wood);
  planks(pen, 0.75, [-0.18, 0, 0.18]);
  traceCircle(pen, 0.12, [-0.36, -0.08]);
  inked(pen, MATERIAL.paleStone, 0.02);
  traceSlab(pen, [0.32, 0.24], 0, [0.3, 0.08]);
  inked(pen, design('--paper'), 0.02);
}

export function barrel(pen: Pen): void {
  traceCircle(pen, 0.3);
  raised(pen, MATERIAL.darkWood);
  traceCircle(pen, 0.22);
  inked(pen, MATERIAL.wood, 0.022);
  planks(pen, 0.2, [-0.08, 0.08]);
}

export function crate(pen: Pen): void {
  traceSlab(pen, [0.62, 0.62]);
  raised(pen, MATERIAL.darkWood);
  traceSlab(pen, [0.46, 0.46]);
  inked(pen, MATERIAL.wood, 0.02);
  planks(pen, 0.23, [-0.115, 0, 0.115]);
}

export function chest(pen: Pen): void {
  traceSlab(pen, [0.76, 0.5], 0.05);
  raised(pen, MATERIAL.darkWood);
  planks(pen, 0.38, [-0.09, 0.09]);
  for (const x of [-0.23, 0.23]) {
    traceSlab(pen, [0.09, 0.5], 0, [x, 0]);
    inked(pen, design('--torch'), 0.02);
  }
  traceSlab(pen, [0.13, 0.14], 0.03, [0, 0.23]);
  inked(pen, design('--torch'), 0.02);
}

export function brazier(pen: Pen): void {
  traceCircle(pen, 0.22);
  inked(pen, MATERIAL.iron);
  traceCircle(pen, 0.15);
  fill(pen, MATERIAL.ember);
  pen.beginPath();
  pen.moveTo(0.01, -0.27);
  pen.bezierCurveTo(0.03, -0.14, 0.12, -0.11, 0.115, 0);
  pen.bezierCurveTo(0.1, 0.14, -0.1, 0.14, -0.115, 0);
  pen.bezierCurveTo(-0.12, -0.1, -0.03, -0.14, 0.01, -0.27);
  fill(pen, MATERIAL.flame);
}
