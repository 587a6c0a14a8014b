import { z } from 'zod';
import { commandOf, idSchema, linesSchema, nameSchema } from '../fields.ts';
import { LIMITS } from '../limits.ts';

const id = idSchema;

/** Who speaks, and to whom. With no `to`, everyone hears. */
const voice = {
  as: id.optional(),
  to: z.array(id).min(1).max(LIMITS.seats).optional(),
};

/** The parser has the real limit, and words its own refusal. */
const formula = z.string().max(2 * LIMITS.chatLength, 'is far too long');

/** Only the GM sees the result. */
const blind = z.boolean().optional();

const savedRoll = z.strictObject({ name: nameSchema, formula, to: voice.to, blind });

export const facesSchema = z.array(z.int('must be whole numbers')).max(1000);

export const talkCommands = [
  /** A text that starts with a slash is a chat command, such as `/r 2d6`. */
  commandOf('say', {
    text: linesSchema(LIMITS.chatLength),
    ...voice,
    /** What only looks like a slip for a command is meant as it stands. */
    sure: z.boolean().optional(),
    /** It is no table talk, and stays with the group that the sender is looking at. */
    toGroup: z.boolean().optional(),
  }),
  commandOf('roll', {
    formula,
    ...voice,
    blind,
    /** From real dice, in the order that the formula names them. */
    faces: facesSchema.optional(),
  }),
  /** Each replaces the seat's saved roll of that name, if there is one. */
  commandOf('save-rolls', { rolls: z.array(savedRoll).max(LIMITS.savedRolls) }),
  commandOf('forget-roll', { name: nameSchema }),
  /** Puts a forgotten roll back in its place. */
  commandOf('restore-roll', { roll: savedRoll, at: z.int().min(0).max(LIMITS.savedRolls) }),
  commandOf('allow-real-dice', { on: z.boolean() }),
  commandOf('use-real-dice', { on: z.boolean() }),
  commandOf('play-track', { track: id, on: z.boolean() }),
  commandOf('remove-track', { track: id }),
  commandOf('set-gallery', {
    chat: z.enum(['own', 'shown', 'off']).optional(),
    delay: z
      .int()
      .min(0)
      .max(LIMITS.delaySeconds, `can be at most ${LIMITS.delaySeconds} seconds`)
      .optional(),
  }),
] as const;
