import { oneOf, rollersSchema, wholeSchema } from '@dodeca/adventuring/public';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { CLASS_IDS, TOP_LEVEL } from '../creatures/classes.ts';
import { spellIdSchema } from '../spells/schema.ts';
import { MOST_XP } from './experience.ts';

const creature = idSchema;
const spoils = z.array(idSchema).max(5000, 'are too many');

export const levelCommands = [
  z.strictObject({
    type: z.literal('award-xp'),
    creatures: rollersSchema,
    spoils,
    extra: wholeSchema(0, MOST_XP),
  }),
  z.strictObject({ type: z.literal('forget-spoils'), spoils }),
  /** `level` is the one to be gained, so that a double click gains one. */
  z.strictObject({
    type: z.literal('gain-level'),
    creature,
    class: oneOf(CLASS_IDS),
    level: wholeSchema(1, TOP_LEVEL),
  }),
  z.strictObject({ type: z.literal('learn-spell'), creature, spell: spellIdSchema }),
] as const;

export type LevelCommand = z.infer<(typeof levelCommands)[number]>;
