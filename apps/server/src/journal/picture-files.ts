import { BadMap, MAP_LIMITS } from '@dodeca/maps';
import type { Sharp } from 'sharp';
import { readPicture } from '../pictures/picture-file.ts';
import { damaged } from '../pictures/refusals.ts';

/** Among a table's files, the pictures as pages show them. */
export const SHOWN = 'handouts/';
/** Those that were imported, as they came. Only an export reads them. */
export const ORIGINALS = 'originals/';

/** In pixels. Enough for a full screen. */
export const LONGEST_SIDE = 2000;

export const shrunk = (picture: Sharp): Sharp =>
  picture.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true });

/** Throws `BadMap` for a file that is no sound picture. */
export async function asShown(bytes: Buffer): Promise<Buffer> {
  const file = await readPicture(bytes, MAP_LIMITS.keptMegapixels);
  if (!file) throw new BadMap('That is no picture.');
  // A vault may have thousands, and more effort would save only a few bytes in a hundred.
  return shrunk(file.open()).webp({ quality: 85, effort: 2 }).toBuffer().catch(damaged);
}
