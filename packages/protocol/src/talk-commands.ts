import { z } from 'zod';
import { commandOf, idSchema, nameSchema, textSchema } from './fields.ts';
import { LIMITS } from './limits.ts';

const id = idSchema;

/** Who speaks, and to whom. With no `to`, everyone hears. */
const voice = {
  as: id.optional(),
  to: z.array(id).min(1).max(LIMITS.seats).optional(),
};

/** The parser has the real limit, and words its own refusal. */
const formula = z.string().max(2 * LIMITS.chatLength, 'is far too long');

export const facesSchema = z.array(z.int('must be whole numbers')).max(1000);

export const talkCommands = [
  /** A text that starts with a slash is a chat command, such as `/r 2d6`. */
  commandOf('say', { text: textSchema(LIMITS.chatLength), ...voice }),
  commandOf('roll', {
    formula,
    ...voice,
    /** Only the GM sees the result. */
    blind: z.boolean().optional(),
    /** From real dice, in the order that the formula names them. */
    faces: facesSchema.optional(),
  }),
  commandOf('save-rolls', {
    rolls: z
      .array(z.strictObject({ name: nameSchema, formula }))
      .max(LIMITS.savedRolls, `can number at most ${LIMITS.savedRolls}`),
  }),
  commandOf('allow-real-dice', { on: z.boolean() }),
  commandOf('use-real-dice', { on: z.boolean() }),
  commandOf('write-handout', {
    /** The author picks it. */
    handout: id,
    title: textSchema(LIMITS.tableNameLength),
    text: z
      .string()
      .max(LIMITS.handoutLength, `can have at most ${LIMITS.handoutLength} characters`),
  }),
  commandOf('show-handout', {
    handout: id,
    to: z.union([z.literal('everyone'), z.array(id).max(LIMITS.seats)]),
  }),
  commandOf('remove-handout', { handout: id }),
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
