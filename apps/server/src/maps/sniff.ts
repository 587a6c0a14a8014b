// What a map file is, by its first bytes, so that a bad one is turned away before any real work.

import { open } from 'node:fs/promises';
import { BadMap, MAP_LIMITS } from '@dodeca/maps';

const UPLOAD_BYTES = MAP_LIMITS.uploadMegabytes * 2 ** 20;
export const TOO_BIG = `The file is over ${MAP_LIMITS.uploadMegabytes} MB, which is the most that a map can be.`;

export const isUtf16 = (head: Buffer): boolean => head[0] === 0xff && head[1] === 0xfe;

/** Throws `BadMap` for a file that is too big to be anything. */
export async function startsAsJson(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    if ((await file.stat()).size > UPLOAD_BYTES) throw new BadMap(TOO_BIG);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(4096));
    return /^\s*(\{|$)/.test(buffer.toString(isUtf16(buffer) ? 'utf16le' : 'utf8', 0, bytesRead));
  } finally {
    await file.close();
  }
}
