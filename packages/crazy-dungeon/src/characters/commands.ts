import { z } from 'zod';
import { HERO_FILE_BYTES } from './saving.ts';
import { buildSchema } from './schemas.ts';

export const characterCommands = [
  z.strictObject({ type: z.literal('build-hero'), build: buildSchema }),
  z.strictObject({ type: z.literal('surprise-hero') }),
  z.strictObject({
    type: z.literal('load-hero'),
    file: z.string('must be text').max(HERO_FILE_BYTES, 'is too big to be a hero’s'),
  }),
] as const;

export type CharacterCommand = z.infer<(typeof characterCommands)[number]>;
