import {
  boxAround,
  clamp,
  type Drawing,
  ringOfBox,
  type Segment,
  straightDistance,
  strokesOf,
} from '@dodeca/maps';
import { toScreen, type Camera } from '../camera.ts';
import { design, faint } from '../palette.ts';
import { drawAt, fill, stroke, traceCircle, traceLines, tracePolygon, type Pen } from '../pen.ts';
import { paintBadge } from '../tokens/badge.ts';

/** Something drawn over the map: kept like a drawing, or only for the moment, like a ruler. */
export interface Mark extends Pick<Drawing, 'form' | 'points' | 'ink' | 'text'> {
  /** Filled, to show the area that a tool will work on. */
  wash?: boolean;
  /** In cells: it is the track of a brush that wide. */
  breadth?: number;
  /** In a badge at its last point. */
  caption?: string;
}

export const INK_TOKENS: Record<Drawing['ink'], string> = {
  chalk: '--paper',
  gold: '--gold',
  red: '--foe',
  teal: '--ally',
  ink: '--wall',
};

const LABEL_HEIGHT = 0.42;

/** A label's line runs through its middle. */
export function linesOf(mark: Mark): Segment[] {
  if (mark.form !== 'label') return strokesOf(mark);
  const {
    points: [from = [0, 0]],
    text = '',
  } = mark;
  const half = text.length * LABEL_HEIGHT * 0.28;
  return [[from[0] - half, from[1], from[0] + half, from[1]]];
}

function paintMark(pen: Pen, mark: Mark, camera: Camera): void {
  const { form, ink, text = '', wash, breadth, caption } = mark;
  const points = mark.points.map((point) => toScreen(camera, point));
  const [from = [0, 0], to = from] = points;
  const [color, edge] = [
    design(INK_TOKENS[ink]),
    faint(design(ink === 'ink' ? '--paper' : '--wall'), 0.7),
  ];

  if (form === 'label') {
    Object.assign(pen, {
      textAlign: 'center',
      textBaseline: 'middle',
      strokeStyle: edge,
      lineWidth: 4,
      fillStyle: color,
    });
    pen.font = `${Math.max(12, LABEL_HEIGHT * camera.cell)}px ${design('--font-display')}`;
    pen.strokeText(text, ...from);
    pen.fillText(text, ...from);
    return;
  }

  if (form === 'ring') traceCircle(pen, straightDistance(from, to), from);
  else if (form === 'box') tracePolygon(pen, ringOfBox(boxAround(points)));
  else traceLines(pen, points);
  if (breadth) stroke(pen, faint(color, 0.45), breadth * camera.cell);
  if (wash) fill(pen, faint(color, 0.25));
  const width = wash ? 2 : clamp(camera.cell / 14, 2.5, 8);
  stroke(pen, edge, width + 2.5);
  stroke(pen, color, width);

  const [x, y] = points.at(-1) ?? from;
  if (caption)
    drawAt(pen, [Math.round(x), Math.round(y - 44)], () =>
      paintBadge(pen, caption, { size: 14, ground: '--gold', ink: '--on-gold' }),
    );
}

export function paintMarks(pen: Pen, marks: readonly Mark[], camera: Camera): void {
  for (const mark of marks) {
    pen.save();
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    paintMark(pen, mark, camera);
    pen.restore();
  }
}
