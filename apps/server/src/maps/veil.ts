// A player's copy of a tile, with every cell that the party has not explored painted out.

import {
  boxOfTile,
  clamp,
  isCellKnown,
  knownCellsOf,
  squaresIn,
  type Mask,
  type Picture,
  type TileId,
} from '@dodeca/maps';
import { LRUCache } from 'lru-cache';
import { contentId } from '../pictures/picture-file.ts';
import { loadSharp } from '../pictures/sharp.ts';

const MOST_BYTES_KEPT = 32 * 2 ** 20;
const veiled = new LRUCache<string, Buffer>({
  maxSize: MOST_BYTES_KEPT,
  sizeCalculation: ({ length }) => length,
});

/** Null when none of it is explored. A coarse tile is veiled like a fine one, or it would show the whole map. */
export async function veilTile(
  bytes: Uint8Array,
  picture: Picture,
  tile: TileId,
  explored: Mask,
): Promise<Uint8Array | null> {
  const known = knownCellsOf(picture, tile, explored);
  if (!known.includes('1')) return null;
  if (!known.includes('0')) return bytes;

  const box = boxOfTile(picture, tile);
  const key = await contentId([Buffer.from(JSON.stringify([picture.id, tile, box, known]))]);
  const kept = veiled.get(key);
  if (kept) return kept;

  const sharp = await loadSharp();
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  // The first pixel whose centre lies past a place.
  const column = (x: number): number =>
    clamp(Math.round(((x - box.left) / (box.right - box.left)) * width), 0, width);
  const row = (y: number): number =>
    clamp(Math.round(((y - box.top) / (box.bottom - box.top)) * height), 0, height);
  // The colour of the map's bare rock.
  const shown = Buffer.alloc(data.length, Uint8Array.of(23, 19, 26, 255).subarray(0, channels));
  for (const [x, y] of squaresIn(box, 1)) {
    if (!isCellKnown(explored, [x, y])) continue;
    for (let line = row(y); line < row(y + 1); line++) {
      const start = (line * width + column(x)) * channels;
      data.copy(shown, start, start, (line * width + column(x + 1)) * channels);
    }
  }

  // It is made again at every step of the party, and JPEG is by far the quickest to write.
  const jpeg = await sharp(shown, { raw: { width, height, channels } })
    .jpeg({ quality: 85 })
    .toBuffer();
  veiled.set(key, jpeg);
  return jpeg;
}
