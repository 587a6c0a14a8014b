import { cellCentre, type Grid, type Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { toScreen, type Camera } from '../camera.ts';
import { design, faint } from '../palette.ts';
import { drawAt, fill, stroke, traceCircle, traceLines, traceSlab, type Pen } from '../pen.ts';
import { paintBadge } from './badge.ts';

/** A token in the user's own hand. */
export interface Carry {
  creature: CreatureId;
  size: number;
  from: Point;
  /** Fractional, and never outside the layout. */
  at: Point;
  /** Where it would land. */
  to: Point;
  byTouch: boolean;
  /** It is a group that travels across a region. */
  isMarker?: boolean;
}

/** Far enough above a fingertip to be seen, in pixels. */
const FINGER_CLEARANCE = 56;

/** Where a carried token came from, and where it would land. */
export function paintLanding(
  pen: Pen,
  camera: Camera,
  { from, to, size }: Carry,
  grid: Grid,
): void {
  const start = toScreen(camera, cellCentre(from));
  const end = toScreen(camera, cellCentre(to));
  const ink = faint(design('--wall'), 0.75);
  pen.save();
  traceCircle(pen, camera.cell * 0.42, start);
  stroke(pen, ink, 2, [5, 5]);
  traceLines(pen, [start, end]);
  stroke(pen, faint(design('--paper'), 0.6), 4.5, [7, 6]);
  stroke(pen, ink, 2.5, [7, 6]);
  const side = camera.cell * size + 4;
  traceSlab(pen, [side, side], grid === 'square' ? 4 : side / 2, end);
  fill(pen, faint(design('--gold'), 0.55));
  stroke(pen, design('--wall'), 4.5);
  stroke(pen, design('--gold'), 2.5, [7, 4]);
  pen.restore();
}

export function paintDistance(
  pen: Pen,
  camera: Camera,
  { at, size, byTouch }: Carry,
  words: string,
): void {
  const [x, y] = toScreen(camera, cellCentre(at));
  const rise = Math.max(camera.cell * size * 0.65 + 14, byTouch ? FINGER_CLEARANCE : 0);
  drawAt(pen, [Math.round(x), Math.round(y - rise)], () =>
    paintBadge(pen, words, {
      size: 14,
      ground: '--gold',
      ink: '--on-gold',
    }),
  );
}
