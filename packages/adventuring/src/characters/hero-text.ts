import type { Looks } from './looks.ts';

// As much of a hero's file as a browser needs, which spares it the schemas.

/** Small enough to fit in one message, however much of it has to be escaped. */
export const HERO_FILE_BYTES = 64_000;

export const barToHeroFile = (bytes: number): string | null =>
  bytes > HERO_FILE_BYTES
    ? `That file is too big to be a hero’s, which has at most ${HERO_FILE_BYTES / 1000} kB.`
    : null;

/** `savedBy` marks a file that may lack secrets, whether or not it does. */
export const heroFileText = (
  { format, version }: { format: string; version: number },
  { name, art, color }: Looks,
  hero: unknown,
  savedBy?: 'player',
): string => `${JSON.stringify({ format, version, name, art, color, savedBy, hero }, null, 2)}\n`;
