import { loadHeroCommand } from '@dodeca/adventuring/public';
import { z } from 'zod';
import { buildSchema } from './schemas.ts';

export const characterCommands = [
  z.strictObject({ type: z.literal('roll-abilities') }),
  z.strictObject({ type: z.literal('build-hero'), build: buildSchema }),
  z.strictObject({ type: z.literal('surprise-hero') }),
  loadHeroCommand,
] as const;

export type CharacterCommand = z.infer<(typeof characterCommands)[number]>;
