import { lengthOf, type Point, type Segment, type Size } from '@dodeca/maps';

export type Pen = CanvasRenderingContext2D;

export const FULL_TURN = Math.PI * 2;

export function penFor(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser gave no canvas to draw the map on.');
  return pen;
}

export function blankSheet(width: number, height: number): Pen {
  return penFor(Object.assign(document.createElement('canvas'), { width, height }));
}

/** Gives a canvas one pixel for each of the screen's, and a pen that measures in CSS pixels. */
export function fitToScreen(pen: Pen, size: Size, density: number): void {
  const width = Math.round(size.width * density);
  const height = Math.round(size.height * density);
  if (pen.canvas.width !== width || pen.canvas.height !== height) {
    Object.assign(pen.canvas, { width, height });
  }
  pen.setTransform(density, 0, 0, density, 0, 0);
}

/** Draws about a new origin, and leaves the pen as it was. */
export function drawAt(pen: Pen, [x, y]: Point, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function traceCircle(pen: Pen, radius: number, [x, y]: Point = [0, 0]): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
}

/** Traces a rectangle about its centre. */
export function traceSlab(
  pen: Pen,
  [width, height]: Point,
  rounding = 0,
  at: Point = [0, 0],
): void {
  pen.beginPath();
  pen.roundRect(at[0] - width / 2, at[1] - height / 2, width, height, rounding);
}

export function traceLines(pen: Pen, ...lines: (readonly Point[])[]): void {
  pen.beginPath();
  for (const line of lines) {
    line.forEach(([x, y], index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  }
}

export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  traceLines(pen, corners);
  pen.closePath();
}

export function fill(pen: Pen, paint: string | CanvasGradient): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, color: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

/** Fills a circle with colours that run from its centre, at 0, to its edge, at 1. */
export function glow(pen: Pen, at: Point, radius: number, ...stops: [number, string][]): void {
  const gradient = pen.createRadialGradient(...at, 0, ...at, radius);
  for (const [share, color] of stops) gradient.addColorStop(share, color);
  traceCircle(pen, radius, at);
  fill(pen, gradient);
}

export const polar = (angle: number, radius: number, [x, y]: Point = [0, 0]): Point => [
  x + Math.cos(angle) * radius,
  y + Math.sin(angle) * radius,
];

/** Draws along the x axis, as if the line began at the origin and ran to the right. */
export function drawAlong(pen: Pen, line: Segment, draw: (length: number) => void): void {
  drawAt(pen, [line[0], line[1]], () => {
    pen.rotate(Math.atan2(line[3] - line[1], line[2] - line[0]));
    draw(lengthOf(line));
  });
}
