// The one reader of uploaded pictures: maps, faces and those in handouts.

import { createHash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import { BadMap, MAP_LIMITS, PICTURE_KINDS, type Size } from '@dodeca/maps';
import { fileTypeFromBuffer } from 'file-type';
import type { Sharp } from 'sharp';
import { decodeBitmap } from './bitmaps.ts';
import { checkPixels, checkWhole, damaged } from './refusals.ts';
import { loadSharp } from './sharp.ts';

export type PictureKind = keyof typeof PICTURE_KINDS;

/** A path, or the file's bytes. */
export type Source = string | Buffer;

/** Its size is in pixels, turned the way that its camera says. */
export interface PictureFile extends Size {
  kind: PictureKind;
  /** Of an animation, the first frame. */
  open(): Sharp;
}

const HEAD = 2 ** 16;
/** Some cameras and editors leave this much of their own after a picture's end. */
const TAIL = 2 ** 20;
/** A few lines of SVG can take for ever to draw. */
const DRAWING_SECONDS = 60;

const SVG = /^\s*(?=<)(?![^]*<html[\s>])[^]*<svg[\s/>]/i;

async function endsOf(source: Source): Promise<{ head: Buffer; tail: Buffer; size: number }> {
  if (typeof source !== 'string')
    return { head: source.subarray(0, HEAD), tail: source.subarray(-TAIL), size: source.length };
  const file = await open(source);
  try {
    const { size } = await file.stat();
    const bytesAt = async (position: number, length: number): Promise<Buffer> => {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    };
    const tail = await bytesAt(Math.max(0, size - TAIL), TAIL);
    return { head: await bytesAt(0, HEAD), tail, size };
  } finally {
    await file.close();
  }
}

async function kindOf(head: Buffer): Promise<PictureKind | null> {
  if (SVG.test(head.toString())) return 'svg';
  const found = await fileTypeFromBuffer(head);
  if (!found?.mime.startsWith('image/')) return null;
  const kinds = Object.keys(PICTURE_KINDS) as PictureKind[];
  const kind = kinds.find((each) => PICTURE_KINDS[each].some((type) => type === found.mime));
  if (kind) return kind;
  throw new BadMap(
    `The picture is a ${found.ext.toUpperCase()}, which Dodeca does not read. Save it as a PNG or a JPEG.`,
  );
}

/** So that a download that broke off is turned away before any real work. */
function isCutShort(kind: PictureKind, head: Buffer, tail: Buffer, size: number): boolean {
  if (kind === 'webp') return head.readUInt32LE(4) + 8 > size;
  if (kind === 'png') return !tail.includes('IEND');
  return kind === 'jpeg' && !tail.includes(Buffer.of(0xff, 0xd9));
}

async function openerOf(
  kind: PictureKind,
  source: Source,
  megapixels: number,
): Promise<() => Sharp> {
  const sharp = await loadSharp();
  const options = { autoOrient: true, limitInputPixels: false, failOn: 'error' } as const;
  if (kind === 'bmp' || kind === 'ico') {
    const png = await decodeBitmap({ kind, source, megapixels });
    return () => sharp(png, options);
  }
  if (kind !== 'svg') return () => sharp(source, options);
  // Given a path, librsvg would follow links to the files beside it. Given bytes, it follows none.
  const bytes = typeof source === 'string' ? await readFile(source) : source;
  return () => sharp(bytes, options).timeout({ seconds: DRAWING_SECONDS });
}

/** Knows a picture by its content. Null for a file that is none; throws `BadMap` for a bad one. */
export async function readPicture(
  source: Source,
  megapixels: number = MAP_LIMITS.megapixels,
): Promise<PictureFile | null> {
  const { head, tail, size } = await endsOf(source);
  const kind = await kindOf(head);
  if (!kind) return null;
  if (isCutShort(kind, head, tail, size))
    throw new BadMap('The picture is cut short. Export or download it again.');
  const opener = await openerOf(kind, source, megapixels);
  const { autoOrient: shape, isProgressive } = await opener().metadata().catch(damaged);
  checkPixels(shape, megapixels);
  if (kind === 'avif') checkWhole(shape, 'an AVIF', MAP_LIMITS.avifMegapixels);
  else if (kind === 'gif') checkWhole(shape, 'a GIF', MAP_LIMITS.wholeMegapixels);
  else if (isProgressive) {
    const what = kind === 'png' ? 'an interlaced PNG' : 'a progressive JPEG';
    checkWhole(shape, what, MAP_LIMITS.wholeMegapixels);
  }
  return { kind, ...shape, open: opener };
}

export async function contentId(content: AsyncIterable<Buffer> | Buffer[]): Promise<string> {
  const hash = createHash('sha256');
  for await (const part of content) hash.update(part);
  return hash.digest('hex').slice(0, 32);
}
