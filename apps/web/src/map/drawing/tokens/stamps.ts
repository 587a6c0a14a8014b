import { blankSheet, type Pen } from '../pen.ts';
import type { Piece } from '../pieces.ts';
import { paintToken } from './token.ts';

/** In radii: a token's halo and reticle reach this far. */
const REACH = 1.7;
const MOST_KEPT = 400;

const stamps = new Map<string, HTMLCanvasElement>();

/** For when a picture has arrived. */
export const forgetStamps = (): void => stamps.clear();

/** Like `paintToken`, but from pixels: a horde looks alike, and a pan changes none of it. */
export function stampToken(pen: Pen, piece: Piece): void {
  const { a: radius, e: x, f: y } = pen.getTransform();
  const { art, face, color, side, hidden, apart, footing, health } = piece.creature;
  const key = [
    radius,
    art,
    face,
    color,
    side,
    hidden,
    apart,
    footing,
    health.word && health.share,
    health.bars?.map(({ share }) => share.toFixed(2)).join(' '),
    piece.selected,
    piece.acting,
    piece.targeted,
    piece.dragged,
  ].join();
  const half = Math.ceil(radius * REACH);

  let stamp = stamps.get(key);
  if (!stamp) {
    const sheet = blankSheet(2 * half, 2 * half);
    sheet.setTransform(radius, 0, 0, radius, half, half);
    paintToken(sheet, piece);
    if (stamps.size >= MOST_KEPT) stamps.clear();
    stamps.set(key, (stamp = sheet.canvas));
  }
  pen.resetTransform();
  pen.drawImage(stamp, Math.round(x) - half, Math.round(y) - half);
}
