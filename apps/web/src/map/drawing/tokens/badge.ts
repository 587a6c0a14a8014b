import { design, uiFont } from '../palette.ts';
import { fill, stroke, traceSlab, type Pen } from '../pen.ts';

export interface BadgeStyle {
  size: number;
  /** Design tokens. */
  ground: string;
  ink: string;
}

/** A few words in a pill, about the pen's origin. */
export function paintBadge(pen: Pen, text: string, { size, ground, ink }: BadgeStyle): void {
  pen.font = uiFont(700, size);
  const height = size * 1.5;
  traceSlab(pen, [Math.max(height, pen.measureText(text).width + size), height], height);
  fill(pen, design(ground));
  stroke(pen, design(ink), 1.75);
  pen.fillStyle = design(ink);
  pen.textAlign = 'center';
  pen.fillText(text, 0, size * 0.34);
}
