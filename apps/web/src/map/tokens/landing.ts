import { cellCentre, cellDistance, type Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { toScreen, type Camera } from '../camera.ts';
import { design, faint } from '../palette.ts';
import { drawAt, fill, stroke, traceCircle, traceLines, traceSlab, type Pen } from '../pen.ts';
import { paintBadge } from './badge.ts';

/** A token in the user's own hand. */
export interface Carry {
  creature: CreatureId;
  from: Point;
  /** Fractional, and never outside the layout. */
  at: Point;
  byTouch: boolean;
}

/** Far enough above a fingertip to be seen, in pixels. */
const FINGER_CLEARANCE = 56;

export const nearestCell = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

/** Where a carried token came from, and where it would land. */
export function paintLanding(pen: Pen, camera: Camera, { from, at }: Carry): void {
  const start = toScreen(camera, cellCentre(from));
  const end = toScreen(camera, cellCentre(nearestCell(at)));
  const ink = faint(design('--wall'), 0.75);
  pen.save();
  traceCircle(pen, camera.cell * 0.42, start);
  stroke(pen, ink, 2, [5, 5]);
  traceLines(pen, [start, end]);
  stroke(pen, faint(design('--paper'), 0.6), 4.5, [7, 6]);
  stroke(pen, ink, 2.5, [7, 6]);
  traceSlab(pen, [camera.cell + 4, camera.cell + 4], 4, end);
  fill(pen, faint(design('--gold'), 0.55));
  stroke(pen, design('--wall'), 4.5);
  stroke(pen, design('--gold'), 2.5, [7, 4]);
  pen.restore();
}

export function paintDistance(pen: Pen, camera: Camera, { from, at, byTouch }: Carry): void {
  const cells = cellDistance(from, nearestCell(at));
  const [x, y] = toScreen(camera, cellCentre(at));
  const rise = Math.max(camera.cell * 0.65 + 14, byTouch ? FINGER_CLEARANCE : 0);
  drawAt(pen, [Math.round(x), Math.round(y - rise)], () =>
    paintBadge(pen, cells === 1 ? '1 cell' : `${cells} cells`, {
      size: 14,
      ground: '--gold',
      ink: '--on-gold',
    }),
  );
}
