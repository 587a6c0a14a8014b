import type { Response } from 'express';
import { pictureKind } from '../pictures/stored-kind.ts';
import { reject } from './problems.ts';

export const FOR_EVER = 'private, max-age=31536000, immutable';
export const NO_PICTURE = 'There is no such picture at this table.';

export function sendPicture(response: Response, bytes: Uint8Array | null): void {
  const buffer = Buffer.from(bytes ?? reject(404, NO_PICTURE));
  response.type(`image/${pictureKind(buffer) ?? 'webp'}`).send(buffer);
}
