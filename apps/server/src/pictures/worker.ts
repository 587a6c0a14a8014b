import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { workerData } from 'node:worker_threads';
import { BadMap, MAP_LIMITS } from '@dodeca/maps';
import {
  initializeImageMagick,
  MagickFormat,
  MagickImageCollection,
  MagickReadSettings,
} from '@imagemagick/magick-wasm';
import { answerWith } from '../threads/answer.ts';
import type { Bitmap } from './bitmaps.ts';
import { checkPixels, checkWhole, damaged } from './refusals.ts';

/** zlib's quickest level, and no filter. */
const QUICK = 10;

const { kind, source, megapixels } = workerData as Bitmap;
const bytes = typeof source === 'string' ? await readFile(source) : source;

function toPng(): Uint8Array {
  // With the format named, none of ImageMagick's other readers is ever tried.
  const settings = new MagickReadSettings({
    format: kind === 'bmp' ? MagickFormat.Bmp : MagickFormat.Ico,
  });
  // Some editors state the file's size wrongly, which no browser minds.
  settings.setDefine(MagickFormat.Bmp, 'ignore-filesize', true);
  const sizes = MagickImageCollection.create();
  try {
    sizes.ping(bytes, settings);
    for (const size of sizes) {
      checkPixels(size, megapixels);
      checkWhole(size, 'a BMP or an icon', MAP_LIMITS.wholeMegapixels);
    }
    sizes.read(bytes, settings);
    // An icon holds one picture in several sizes.
    const largest = sizes.reduce((best, each) => (each.width >= best.width ? each : best));
    largest.quality = QUICK;
    return largest.write(MagickFormat.Png, (png) => png.slice());
  } catch (error) {
    throw error instanceof BadMap ? error : damaged(error);
  }
}

const wasm = createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm');
await initializeImageMagick(await readFile(wasm));
await answerWith(toPng, BadMap);
