import { createHash } from 'node:crypto';
import { BadMap, MAP_LIMITS, type Size } from '@dodeca/maps';
import sharp, { type Sharp } from 'sharp';

const MOST_PIXELS = MAP_LIMITS.megapixels * 1e6;

// libvips would otherwise hold on to files that are about to be deleted.
sharp.cache(false);

/** A photo is turned the way that its camera says. */
export const openPicture = (source: string | Buffer): Sharp =>
  sharp(source, { autoOrient: true, limitInputPixels: false, failOn: 'error' });

export function damaged(cause: unknown): never {
  throw new BadMap('The picture is damaged or cut short. Export or download it again.', { cause });
}

/** In pixels, from the header alone. */
export async function measure(source: string | Buffer): Promise<Size> {
  const { width, height } = (await openPicture(source).metadata().catch(damaged)).autoOrient;
  if (width * height > MOST_PIXELS || Math.max(width, height) > MAP_LIMITS.pictureSide) {
    throw new BadMap(
      `The picture is ${width} × ${height} pixels. The most is ${MAP_LIMITS.megapixels} megapixels, and ${MAP_LIMITS.pictureSide.toLocaleString('en')} a side.`,
    );
  }
  return { width, height };
}

export async function contentId(content: AsyncIterable<Buffer> | Buffer[]): Promise<string> {
  const hash = createHash('sha256');
  for await (const part of content) hash.update(part);
  return hash.digest('hex').slice(0, 32);
}
