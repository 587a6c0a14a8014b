import { clamp } from '@dodeca/maps';
import { artUrl } from '../../ui/art.ts';
import { blankSheet, type Pen } from './pen.ts';

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 30_000;

/** Null while it is on its way. */
const pictures = new Map<string, HTMLImageElement | null>();
const stamps = new Map<string, HTMLCanvasElement>();
const watchers = new Set<(art: string) => void>();

/** Tells of each picture as it arrives, until the returned function is called. */
export function watchArt(arrived: (art: string) => void): () => void {
  watchers.add(arrived);
  return () => watchers.delete(arrived);
}

function fetchPicture(art: string, retryMs: number): void {
  pictures.set(art, null);
  const picture = new Image();
  picture.onload = () => {
    pictures.set(art, picture);
    for (const arrived of watchers) arrived(art);
  };
  picture.onerror = () => {
    setTimeout(() => {
      if (watchers.size > 0) fetchPicture(art, Math.min(retryMs * 2, SLOWEST_RETRY_MS));
      else pictures.delete(art);
    }, retryMs);
  };
  picture.src = artUrl(art);
}

/** A browser redraws an SVG's paths at every use, so each is kept as pixels in a few sizes. */
function stampOf(art: string, color: string, pixels: number): HTMLCanvasElement | undefined {
  if (!pictures.has(art)) fetchPicture(art, FIRST_RETRY_MS);
  const picture = pictures.get(art);
  if (!picture) return undefined;

  const side = Math.round(2 ** (Math.ceil(Math.log2(clamp(pixels, 16, 512)) * 2) / 2));
  const key = `${art} ${color} ${side}`;
  if (!stamps.has(key)) {
    const pen = blankSheet(side, side);
    pen.drawImage(picture, 0, 0, side, side);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = color;
    pen.fillRect(0, 0, side, side);
    stamps.set(key, pen.canvas);
  }
  return stamps.get(key);
}

/** Draws a picture about the pen's origin, or nothing if it has yet to arrive. */
export function paintArt(pen: Pen, art: string, color: string, side: number): void {
  const { a, b } = pen.getTransform();
  const stamp = stampOf(art, color, side * Math.hypot(a, b));
  if (stamp) pen.drawImage(stamp, -side / 2, -side / 2, side, side);
}
