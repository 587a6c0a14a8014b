import type { Point } from '@dodeca/maps';
import { type CreatureView, fightsForParty, isNeutral, type Side } from '@dodeca/protocol';
import { faceToken } from '../../../ui/art.ts';
import { faces } from '../../../ui/faces.svelte.ts';
import { paintArt } from '../art-cache.ts';
import { design, faint } from '../palette.ts';
import {
  fill,
  FULL_TURN,
  glow,
  type Pen,
  polar,
  stroke,
  traceCircle,
  traceLines,
  tracePolygon,
} from '../pen.ts';
import type { Piece } from '../pieces.ts';
import { isFallen } from './stacking.ts';

// Everything here is drawn about the pen's origin, where a token's radius is 1.

const FACE = 0.75;
const RING = { radius: 0.875, width: 0.12 };
const ACTING_GLOW = '#7a45f0';
const ASHEN = '#57504f';
/** They rise from the token's brow, and get thinner once they would pass `room`. */
const BARS = { foot: -0.72, reach: 0.85, pitch: 0.26, room: 0.9 };
/** After the first, which has the colour of its side. */
const BAR_COLORS = ['--gold', '--round-past', '--good', '--neutral'];

/** A shield and a diamond, about their own middle. */
const MARKS: Partial<Record<Side, Point[]>> = {
  allies: [
    [-0.27, -0.3],
    [0.27, -0.3],
    [0.27, 0.08],
    [0, 0.36],
    [-0.27, 0.08],
  ],
  neutral: [
    [0, -0.36],
    [0.36, 0],
    [0, 0.36],
    [-0.36, 0],
  ],
};
const MARK_AT = -0.7;

export const sideColor = (creature: CreatureView): string =>
  design(fightsForParty(creature) ? '--ally' : isNeutral(creature) ? '--neutral' : '--foe');

/** It goes on the floor before anything else, so that it tints no arrow or neighbour. */
export function paintActingGlow(pen: Pen): void {
  glow(pen, [0, 0], 1.9, [0.6, faint(ACTING_GLOW, 0.85)], [1, faint(ACTING_GLOW, 0)]);
}

function paintHalo(pen: Pen, piece: Piece): void {
  const selection = piece.selected ? 0.15 : 0;
  if (piece.acting) {
    traceCircle(pen, 1.15 + selection);
    fill(pen, design('--round-lit'));
    stroke(pen, design('--round'), 0.09);
  } else if (!isFallen(piece)) {
    traceCircle(pen, 1 + selection, piece.dragged ? [0.14, 0.3] : [0.07, 0.13]);
    fill(pen, faint(design('--wall'), 0.3));
  }
  if (piece.selected) {
    traceCircle(pen, 1.17);
    fill(pen, design('--gold'));
    stroke(pen, design('--wall'), 0.05);
  }
}

function paintFace(pen: Pen, creature: CreatureView, fallen: boolean): void {
  traceCircle(pen, FACE);
  fill(pen, fallen ? ASHEN : design(faceToken(creature.color, creature.side)));
  const sheen = pen.createLinearGradient(-0.3, -FACE, 0.3, FACE);
  sheen.addColorStop(0, '#ffffff2b');
  sheen.addColorStop(0.5, '#80808000');
  sheen.addColorStop(1, '#00000038');
  fill(pen, sheen);
  const face = faces.bitmapOf(creature.face);
  if (!face) {
    paintArt(pen, creature.art, design('--paper'), 1.18);
    return;
  }
  pen.save();
  pen.clip();
  if (fallen) pen.globalAlpha = 0.4;
  pen.drawImage(face, -FACE, -FACE, 2 * FACE, 2 * FACE);
  pen.restore();
}

function paintHealth(pen: Pen, creature: CreatureView, fallen: boolean): void {
  const { health, hidden } = creature;
  traceCircle(pen, RING.radius);
  stroke(pen, design('--line'), RING.width);
  if ((fallen || !health.word || health.bars) && !hidden) return;
  const share = fallen || health.bars ? 1 : health.share;
  if (share <= 0) return;
  pen.beginPath();
  pen.arc(0, 0, RING.radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
  const dash = (RING.radius * FULL_TURN) / 14;
  pen.lineCap = hidden ? 'butt' : 'round';
  if (hidden) stroke(pen, design('--text'), RING.width, [dash * 0.55, dash * 0.45]);
  else stroke(pen, sideColor(creature), RING.width);
}

function paintBars(pen: Pen, creature: CreatureView): void {
  const { bars = [] } = creature.health;
  const { foot, reach } = BARS;
  const pitch = Math.min(BARS.pitch, BARS.room / bars.length);
  pen.lineCap = 'round';
  bars.forEach(({ share }, index) => {
    const y = foot - (bars.length - index - 0.5) * pitch;
    const color = index === 0 ? undefined : BAR_COLORS[(index - 1) % BAR_COLORS.length];
    const line = (part: number, ink: string, width: number): void => {
      traceLines(pen, [
        [-reach, y],
        [reach * (2 * part - 1), y],
      ]);
      stroke(pen, ink, width * pitch);
    };
    line(1, design('--wall'), 1.2);
    line(1, design('--hover'), 0.7);
    if (share > 0) line(share, color ? design(color) : sideColor(creature), 0.7);
  });
}

/** Stripes, which show however small its name plate is. */
function paintApart(pen: Pen): void {
  pen.save();
  traceCircle(pen, 1);
  pen.clip();
  traceLines(
    pen,
    ...[-1, -0.5, 0, 0.5, 1].map((x): Point[] => [
      [x - 1, 1],
      [x + 1, -1],
    ]),
  );
  stroke(pen, faint(design('--wall'), 0.6), 0.16);
  pen.restore();
}

function paintMark(pen: Pen, creature: CreatureView): void {
  const corners = MARKS[creature.side];
  if (!corners) return;
  tracePolygon(
    pen,
    corners.map(([x, y]) => [x + MARK_AT, y + MARK_AT]),
  );
  fill(pen, sideColor(creature));
  stroke(pen, design('--wall'), 0.08);
}

function paintReticle(pen: Pen): void {
  const quarters = [0, 1, 2, 3].map((quarter) => (quarter * FULL_TURN) / 4);
  traceLines(pen, ...quarters.map((angle) => [polar(angle, 0.95), polar(angle, 1.5)]));
  pen.moveTo(1.25, 0);
  pen.arc(0, 0, 1.25, 0, FULL_TURN);
  pen.lineCap = 'round';
  stroke(pen, design('--paper'), 0.19);
  stroke(pen, design('--arrow-foe'), 0.11);
}

export function paintToken(pen: Pen, piece: Piece): void {
  const { creature } = piece;
  const fallen = isFallen(piece);
  if (piece.dragged) pen.scale(1.1, 1.1);
  paintHalo(pen, piece);
  if (fallen) pen.globalAlpha = 0.6;
  traceCircle(pen, 1);
  fill(pen, design('--wall'));
  paintHealth(pen, creature, fallen);
  if (creature.hidden) pen.globalAlpha = 0.6;
  paintFace(pen, creature, fallen);
  pen.globalAlpha = 1;
  if (!fallen) paintBars(pen, creature);
  paintMark(pen, creature);
  if (creature.apart) paintApart(pen);
  if (piece.targeted) paintReticle(pen);
}
