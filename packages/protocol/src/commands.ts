import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** Ids are used as record keys, so the names that every object inherits are not ids. */
export const idSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'is not an id')
  .refine((id) => !(id in Object.prototype), 'is not an id');

export const textSchema = (longest: number): z.ZodType<string, string> =>
  z
    .string()
    // Control characters and direction overrides could make one name pass for another.
    .overwrite((text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ').trim())
    .regex(/[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800]/u, 'cannot be empty')
    .max(longest, `can have at most ${longest} characters`);

export const nameSchema = textSchema(LIMITS.nameLength);
export const pointSchema = z.tuple([z.number(), z.number()]).readonly();

const id = idSchema;
const creatures = z.array(id).min(1).max(LIMITS.creaturesInScene);
const cell = z.tuple([z.int(), z.int()]).readonly();

const command = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape });

const words = textSchema(LIMITS.wordsLength).optional();
const targets = z.array(id).min(1).max(LIMITS.targets);

const plainCommand = z.discriminatedUnion(
  'type',
  [
    command('set-knocking', { on: z.boolean() }),
    command('admit', { seat: id }),
    command('remove-seat', { seat: id }),
    command('renew-links', { links: z.array(z.enum(['player', 'spectator', 'recovery'])).min(1) }),
    command('hand-over', { seat: id }),

    command('add-hero', { hero: id }),
    command('take-hero', { creature: id }),
    command('lend', { creature: id, to: id.nullable() }),
    command('place', {
      monster: id,
      count: z.int().min(1).max(LIMITS.placedAtOnce),
      hidden: z.boolean().optional(),
    }),
    command('rename', { creature: id, name: nameSchema }),
    command('disguise', { creature: id, alias: nameSchema.nullable() }),
    command('note', {
      creature: id,
      text: z.string().max(LIMITS.noteLength, `can have at most ${LIMITS.noteLength} characters`),
    }),
    command('hide', { creatures, on: z.boolean() }),
    command('remove', { creatures }),

    command('move', { creature: id, to: cell }),
    command('show-map', { on: z.boolean() }),

    command('start-fight', {}),
    command('end-fight', {}),
    command('set-fighting', { creatures, on: z.boolean() }),
    command('plan', {
      round: z.int(),
      creatures,
      /** Left out, each creature uses the first attack that it can. */
      action: id.optional(),
      targets: z.union([targets, z.enum(['nearest', 'spread'])]).optional(),
      words,
    }),
    command('repeat', { round: z.int(), creatures }),
    command('unplan', { round: z.int(), creatures }),
    command('order-tie', { creatures }),
    command('next', { step: id }),
    command('auto-play', { on: z.boolean() }),

    command('do', { creature: id, deed: id, targets: targets.optional(), words }),

    command('set-habit', { creature: id, habit: id, answer: id }),
    command('set-reaction-time', { seconds: z.int().min(0).max(600) }),
    command('time-out', { prompt: id }),
    command('answer', { prompt: id, option: id, words }),
    command('abandon', { prompt: id }),

    command('undo', { action: id }),
    command('redo', { action: id }),
    command('rewind', { action: id }),

    /** Checked against the rule set's own schema. */
    command('rules', { command: z.unknown() }),
  ],
  'is not a known command',
);

export const commandSchema = z.discriminatedUnion(
  'type',
  [plainCommand, command('allow', { command: plainCommand })],
  'is not a known command',
);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The sender picks the id, and may send the envelope again until it is answered. */
export const envelopeSchema = z.strictObject({ id, command: commandSchema });
export type Envelope = z.infer<typeof envelopeSchema>;

/** Says in one sentence what is wrong with a message. */
export function describeIssue(error: z.ZodError): string {
  const issue = error.issues[0];
  const field = issue?.path.findLast((key) => typeof key === 'string');
  const cause = issue?.message ?? 'is not valid';
  if (/^[a-z]/.test(cause)) return `The ${field ?? 'message'} ${cause}.`;
  return `The ${field ?? 'message'} is not valid. ${cause.slice(0, 200)}.`;
}
