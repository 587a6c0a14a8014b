// What an upload is, by its first and last bytes, so that a bad one is turned away before any real work.

import { open } from 'node:fs/promises';
import { BadMap, MAP_LIMITS, NO_MAP } from '@dodeca/maps';

export type PictureKind = 'png' | 'jpeg' | 'webp';

export const UPLOAD_BYTES = MAP_LIMITS.uploadMegabytes * 2 ** 20;
export const TOO_BIG = `The file is over ${MAP_LIMITS.uploadMegabytes} MB, which is the most that a map can be.`;
const CUT_SHORT = 'The picture is cut short. Export or download it again.';

/** Some cameras and editors leave this much of their own after a picture's end. */
const TAIL = 2 ** 20;

export function pictureKind(head: Buffer): PictureKind | null {
  const text = head.toString('latin1', 0, 12);
  if (text.startsWith('\x89PNG')) return 'png';
  if (text.startsWith('\xff\xd8\xff')) return 'jpeg';
  return text.startsWith('RIFF') && text.endsWith('WEBP') ? 'webp' : null;
}

function isWhole(kind: PictureKind, head: Buffer, tail: Buffer, size: number): boolean {
  if (kind === 'webp') return head.readUInt32LE(4) + 8 <= size;
  return tail.includes(kind === 'png' ? 'IEND' : Buffer.of(0xff, 0xd9));
}

export const isUtf16 = (head: Buffer): boolean => head[0] === 0xff && head[1] === 0xfe;

export async function sniff(path: string): Promise<PictureKind | 'json'> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    if (size > UPLOAD_BYTES) throw new BadMap(TOO_BIG);
    const bytesAt = async (position: number, length: number): Promise<Buffer> => {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    };

    const head = await bytesAt(0, 4096);
    const kind = pictureKind(head);
    if (kind) {
      if (!isWhole(kind, head, await bytesAt(Math.max(0, size - TAIL), TAIL), size))
        throw new BadMap(CUT_SHORT);
      return kind;
    }
    if (/^\s*(\{|$)/.test(head.toString(isUtf16(head) ? 'utf16le' : 'utf8'))) return 'json';
    throw new BadMap(NO_MAP);
  } finally {
    await file.close();
  }
}
