import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Chance } from '@dodeca/engine';

/** 32 characters that are hard to mistake for each other, so five bits apiece. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

const randomText = (length: number): string =>
  Array.from(randomBytes(length), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const realChance: Chance = {
  dice: (sides) => randomInt(1, sides + 1),
  id: () => randomText(10),
  secret: () => randomText(20),
  now: () => Date.now(),
};

/** Keys are random and long, so a fast hash is enough. */
export const hashKey = (key: string): string => createHash('sha256').update(key).digest('hex');

export const sameSecret = (given: string, kept: string): boolean =>
  timingSafeEqual(Buffer.from(hashKey(given)), Buffer.from(hashKey(kept)));
