import { figure } from '@dodeca/adventuring/public';
import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ARMOR_IDS } from '../gear/armor.ts';
import {
  CONDITIONS,
  EFFECT_NAME_LENGTH,
  MODIFIER_SPANS,
  MODIFIER_TARGETS,
  TIME_UNITS,
} from './choices.ts';
import { AMOUNT, type Bounds, MODIFIER, NUMBER_IDS, NUMBERS, SPAN } from './numbers.ts';

const FORMULA_LENGTH = 40;

const fits = (value: number, { least, most, step }: Bounds): boolean =>
  value >= least && value <= most && Number.isInteger(value / step);

const demand = ({ least, most, step }: Bounds): string =>
  `must be a whole ${step < 1 ? 'or half ' : ''}number from ${figure(least)} to ${most}`;

const within = (bounds: Bounds): z.ZodNumber =>
  z.number(demand(bounds)).refine((value) => fits(value, bounds), demand(bounds));

function keyOf<Key extends string>(choices: Record<Key, unknown>): z.ZodType<Key, string> {
  const keys = Object.keys(choices) as Key[];
  return z.enum(keys, `must be one of ${keys.join(', ')}`);
}

const creature = z.string('is not an id').pipe(idSchema);

/** Messages start in lower case, so that each reads on from its field: "The amount must be…". */
export const overrideCommands = [
  z.strictObject({ type: z.literal('hurt'), creature, amount: within(AMOUNT) }),
  z.strictObject({ type: z.literal('heal'), creature, amount: within(AMOUNT) }),
  z
    .strictObject({
      type: z.literal('set-number'),
      creature,
      number: z.enum(NUMBER_IDS, 'is not one that a sheet has'),
      value: z.number('must be a number'),
    })
    .superRefine(({ number, value }, context) => {
      const { name, ...bounds } = NUMBERS[number];
      if (fits(value, bounds)) return;
      const message = `for ${name} ${demand(bounds)}`;
      context.addIssue({ code: 'custom', path: ['value'], message });
    }),
  z.strictObject({
    type: z.literal('set-damage'),
    creature,
    attack: idSchema,
    damage: textSchema(FORMULA_LENGTH),
  }),
  z.strictObject({
    type: z.literal('set-armor'),
    creature,
    armor: z.enum(ARMOR_IDS, 'is not one of the five suits').nullable(),
  }),
  z.strictObject({
    type: z.literal('set-dead'),
    creature,
    dead: z.boolean('must be true or false'),
  }),
  z.strictObject({
    type: z.literal('add-modifier'),
    creature,
    name: textSchema(EFFECT_NAME_LENGTH),
    amount: within(MODIFIER).refine((amount) => amount !== 0, 'cannot be 0'),
    on: keyOf(MODIFIER_TARGETS),
    lasts: keyOf(MODIFIER_SPANS),
  }),
  z.strictObject({
    type: z.literal('set-condition'),
    creature,
    condition: keyOf(CONDITIONS),
    /** For a condition of the GM's own. */
    words: textSchema(EFFECT_NAME_LENGTH).optional(),
    span: z.strictObject({ count: within(SPAN), unit: keyOf(TIME_UNITS) }).optional(),
  }),
  z.strictObject({ type: z.literal('end-effect'), creature, effect: idSchema }),
] as const;

export type OverrideCommand = z.infer<(typeof overrideCommands)[number]>;
