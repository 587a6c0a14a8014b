import { idSchema, LIMITS, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { damageSchema } from '../monsters/fields.ts';
import { flagSchema, typedDamageSchema } from '../schemas.ts';
import { EFFECT_NAME_LENGTH, MODIFIER_SPANS, type RulingChoices, TIME_UNITS } from './choices.ts';
import { AMOUNT, type Bounds, demandOf, fits, MODIFIER, SPAN, within } from './numbers.ts';

const creature = z.string('is not an id').pipe(idSchema);

const oneOrMore = z.union(
  [creature, z.array(creature).min(1).max(LIMITS.creaturesInScene)],
  'is not an id',
);

/** A number, or a formula to roll. */
const amount = z.union([within(AMOUNT), typedDamageSchema], demandOf(AMOUNT));

const keyOf = <Key extends string>(choices: Record<Key, unknown>): z.ZodType<Key, string> => {
  const keys = Object.keys(choices) as Key[];
  return z.enum(keys, `must be one of ${keys.join(', ')}`);
};

/** Messages start in lower case, so that each reads on from its field: "The amount must be…". */
export const overrideSchemas = (
  numbers: Record<string, Bounds & { name: string }>,
  { targets, conditions }: RulingChoices,
) =>
  [
    z.strictObject({ type: z.literal('hurt'), creature: oneOrMore, amount }),
    z.strictObject({ type: z.literal('heal'), creature: oneOrMore, amount }),
    z
      .strictObject({
        type: z.literal('set-number'),
        creature,
        number: z.enum(Object.keys(numbers), 'is not one that a sheet has'),
        value: z.number('must be a number'),
      })
      .superRefine(({ number, value }, context) => {
        const bounds = numbers[number];
        if (!bounds || fits(value, bounds)) return;
        context.addIssue({
          code: 'custom',
          path: ['value'],
          message: `for ${bounds.name} ${demandOf(bounds)}`,
        });
      }),
    z.strictObject({ type: z.literal('set-dead'), creature, dead: flagSchema }),
    z.strictObject({
      type: z.literal('add-modifier'),
      creature,
      name: textSchema(EFFECT_NAME_LENGTH),
      amount: within(MODIFIER).refine((amount) => amount !== 0, 'cannot be 0'),
      on: keyOf(targets),
      lasts: keyOf(MODIFIER_SPANS),
    }),
    z.strictObject({
      type: z.literal('set-condition'),
      creature: oneOrMore,
      condition: keyOf(conditions),
      /** For a condition of the GM's own. */
      words: textSchema(EFFECT_NAME_LENGTH).optional(),
      art: idSchema.optional(),
      /** Dealt at the end of each round. */
      damage: damageSchema.optional(),
      losesTurns: flagSchema.optional(),
      span: z
        .strictObject({
          count: within(SPAN),
          unit: z.enum(TIME_UNITS, `must be one of ${TIME_UNITS.join(', ')}`),
        })
        .optional(),
    }),
    z.strictObject({ type: z.literal('end-effect'), creature, effect: idSchema }),
  ] as const;

export type Overruling = z.infer<ReturnType<typeof overrideSchemas>[number]>;
export type OverrulingOf<Type> = Extract<Overruling, { type: Type }>;
