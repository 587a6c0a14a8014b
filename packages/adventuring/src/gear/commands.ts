import { idSchema, nameSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { flagSchema, wholeSchema } from '../schemas.ts';
import { CHORE_IDS } from './chores.ts';
import { GEAR_LIMITS } from './items.ts';
import { countSchema } from './schemas.ts';

const creature = idSchema;
const stack = idSchema;
const count = countSchema;
const place = z.union(
  [z.strictObject({ creature }), z.strictObject({ pile: idSchema })],
  'must be a creature or a pile',
);
const note = textSchema(GEAR_LIMITS.words).nullable();

export const gearSchemas = [
  z.strictObject({
    type: z.literal('do-chore'),
    creature,
    stack,
    chore: z.enum(CHORE_IDS, 'is not one that can be done'),
  }),
  z.strictObject({ type: z.literal('use-item'), creature, stack, on: creature.optional() }),
  z.strictObject({ type: z.literal('drop-item'), creature, stack, count }),
  z.strictObject({ type: z.literal('give-item'), creature, stack, count, to: creature }),
  z.strictObject({
    type: z.literal('give-gold'),
    creature,
    amount: wholeSchema(1, GEAR_LIMITS.gold),
    to: creature,
  }),
  /** From a hireling. */
  z.strictObject({ type: z.literal('take-item'), creature, stack, count, from: creature }),
  z.strictObject({
    type: z.literal('take-gold'),
    creature,
    amount: wholeSchema(1, GEAR_LIMITS.gold),
    from: creature,
  }),
  z.strictObject({ type: z.literal('rename-item'), creature, stack, name: nameSchema.nullable() }),

  /** `item` is the id of a listed item or of one of the GM's own. */
  z.strictObject({ type: z.literal('put-item'), place, item: idSchema, count }),
  z.strictObject({
    type: z.literal('set-stack'),
    place,
    stack,
    count: wholeSchema(0, GEAR_LIMITS.count),
  }),
  /** It goes on the stack's pieces that bear the note `was`. */
  z.strictObject({ type: z.literal('note-item'), place, stack, was: note, note }),
  /** One piece of the stack, or every copy at the table. */
  z.strictObject({ type: z.literal('identify-item'), place, stack, all: flagSchema }),
  z.strictObject({ type: z.literal('lift-curse'), creature, stack }),
] as const;

export type GearCommand = z.infer<(typeof gearSchemas)[number]>;

export type Place = z.infer<typeof place>;
