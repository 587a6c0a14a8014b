import { clamp, straightDistance, type Point } from '@dodeca/maps';
import { fightsForParty } from '@dodeca/protocol';
import { CELL, toScreen, type Camera } from '../camera.ts';
import { design, faint } from '../palette.ts';
import { fill, polar, stroke, traceLines, tracePolygon, type Pen } from '../pen.ts';
import type { Arrow } from '../pieces.ts';
import type { Curve } from './arrow-curve.ts';

export function paintArrow(pen: Pen, camera: Camera, arrow: Arrow, curve: Curve): void {
  const points = curve.points.map((point) => toScreen(camera, point));
  const tip = points.at(-1);
  if (!tip) return;

  const scale = clamp(camera.cell / CELL.usual, 0.55, 1.8);
  const width = (arrow.planned && !curve.overTokens ? 3.4 : 5) * scale;
  const headLength = (arrow.planned || curve.overTokens ? 16 : 20) * scale;
  const shaft = points.filter((point) => straightDistance(point, tip) > headLength * 0.7);
  const neck = shaft.at(-1);
  if (!neck) return;
  const back = Math.atan2(neck[1] - tip[1], neck[0] - tip[0]);
  const head: Point[] = [
    tip,
    polar(back + 0.46, headLength * 1.1, tip),
    polar(back, headLength * 0.78, tip),
    polar(back - 0.46, headLength * 1.1, tip),
  ];
  const dashes = arrow.planned ? [5 * scale, (curve.overTokens ? 2.2 : 8.4) * scale] : [];
  const color = design(fightsForParty(arrow) ? '--arrow-ally' : '--arrow-foe');
  // The pale edge lets a dark arrow be read over rock and tokens.
  const edge = faint(design('--paper'), curve.overTokens ? 1 : 0.5);

  pen.save();
  pen.lineCap = curve.overTokens ? 'butt' : 'round';
  pen.lineJoin = 'round';
  tracePolygon(pen, head);
  stroke(pen, edge, 2.5);
  traceLines(pen, shaft.toReversed());
  stroke(pen, edge, width + 2.5, curve.overTokens ? [] : dashes);
  stroke(pen, color, width, dashes);
  tracePolygon(pen, head);
  fill(pen, color);
  pen.restore();
}
