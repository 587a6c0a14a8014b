import type { Door, DoorKind, Point } from '@dodeca/maps';
import { design, faint, MATERIAL } from '../palette.ts';
import {
  drawAlong,
  drawAt,
  fill,
  stroke,
  traceCircle,
  traceLines,
  traceSlab,
  type Pen,
} from '../pen.ts';

const JAMB = 0.14;

function planks(pen: Pen, leaf: number, kind: DoorKind): void {
  const ink = design('--wall');
  traceSlab(pen, [leaf, 0.18], 0, [leaf / 2, 0]);
  fill(pen, kind === 'door' ? MATERIAL.wood : MATERIAL.darkWood);
  stroke(pen, ink, 0.036);
  traceLines(
    pen,
    ...[1, 2, 3].map((plank): Point[] => [
      [(leaf * plank) / 4, -0.09],
      [(leaf * plank) / 4, 0.09],
    ]),
  );
  stroke(pen, ink, 0.018);
  if (kind === 'door') return;
  if (kind === 'locked') traceCircle(pen, 0.11, [leaf / 2, 0]);
  else traceSlab(pen, [leaf, 0.07], 0, [leaf / 2, 0]);
  fill(pen, design('--gold'));
  stroke(pen, ink, 0.03);
}

function bars(pen: Pen, leaf: number, raised: boolean): void {
  const count = Math.max(2, Math.round(leaf / 0.18));
  for (let bar = 0; bar < count; bar++) {
    traceCircle(pen, 0.05, [(leaf * (bar + 0.5)) / count, 0]);
    if (!raised) fill(pen, design('--wall'));
    stroke(pen, raised ? faint(design('--wall'), 0.5) : MATERIAL.paleStone, 0.018);
  }
}

function pane(pen: Pen, leaf: number): void {
  traceSlab(pen, [leaf, 0.1], 0, [leaf / 2, 0]);
  fill(pen, MATERIAL.glass);
  stroke(pen, design('--wall'), 0.03);
}

/** Only the GM is ever sent one. */
function secret(pen: Pen, length: number): void {
  traceLines(pen, [
    [0, 0],
    [length, 0],
  ]);
  stroke(pen, design('--wall'), 0.26);
  stroke(pen, design('--round-text'), 0.08, [0.14, 0.08]);
}

export function paintDoor(pen: Pen, { line, kind, open }: Door): void {
  drawAlong(pen, line, (length) => {
    if (kind === 'secret') {
      secret(pen, length);
      return;
    }
    const leaf = Math.max(JAMB, length - JAMB * 2);
    drawAt(pen, [JAMB, 0], () => {
      if (open && kind !== 'portcullis') pen.rotate(-1.8);
      if (kind === 'portcullis') bars(pen, leaf, open);
      else if (kind === 'window') pane(pen, leaf);
      else planks(pen, leaf, kind);
    });
    for (const end of [JAMB / 3, length - JAMB / 3]) {
      traceSlab(pen, [JAMB * 1.5, 0.29], 0.02, [end, 0]);
      fill(pen, design('--wall'));
    }
  });
}
