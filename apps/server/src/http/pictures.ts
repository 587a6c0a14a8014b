import { buffer } from 'node:stream/consumers';
import type { Request, Response } from 'express';
import { measure } from '../maps/picture-file.ts';
import { pictureKind } from '../maps/sniff.ts';
import { bodyUpTo } from './body.ts';
import { reject } from './problems.ts';

export const FOR_EVER = 'private, max-age=31536000, immutable';
export const NO_PICTURE = 'There is no such picture at this table.';

export function sendPicture(response: Response, bytes: Uint8Array | null): void {
  const buffer = Buffer.from(bytes ?? reject(404, NO_PICTURE));
  response.type(`image/${pictureKind(buffer) ?? 'webp'}`).send(buffer);
}

/** `what` begins a sentence, as "A token’s picture" does. */
export async function pictureFrom(
  request: Request,
  what: string,
  megabytes: number,
): Promise<Buffer> {
  const bytes = await buffer(
    bodyUpTo(request, megabytes * 2 ** 20, `${what} can be at most ${megabytes} MB.`),
  );
  if (!pictureKind(bytes)) reject(400, `${what} must be a PNG, a JPEG or a WebP.`);
  await measure(bytes);
  return bytes;
}
