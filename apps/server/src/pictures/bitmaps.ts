import { BadMap } from '@dodeca/maps';
import { answerOf } from '../threads/answer.ts';
import { limitTo } from '../threads/limit.ts';
import { startThread } from '../threads/start-thread.ts';

export interface Bitmap {
  kind: 'bmp' | 'ico';
  /** A path, or the file's bytes. */
  source: string | Uint8Array;
  megapixels: number;
}

const oneAtATime = limitTo(1);

/**
 * As a PNG, since sharp reads neither kind. All of its pixels are in memory meanwhile, so they go one
 * at a time, each on a thread that gives the memory back.
 */
export const decodeBitmap = (bitmap: Bitmap): Promise<Uint8Array> =>
  oneAtATime(() => answerOf<Uint8Array>(startThread('pictures', bitmap, 256), BadMap));
