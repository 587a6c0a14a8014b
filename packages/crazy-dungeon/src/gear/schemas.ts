import { wholeSchema } from '@dodeca/adventuring/public';
import { parseFormula } from '@dodeca/dice';
import { idSchema, nameSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ITEM_IDS } from './items.ts';
import { GEAR_LIMITS } from './limits.ts';
import { itemOf, type Lot, type OwnItem } from './lot.ts';

export const countSchema = wholeSchema(1, GEAR_LIMITS.count);
export const goldSchema = wholeSchema(0, GEAR_LIMITS.gold);
export const itemIdSchema = z.enum(ITEM_IDS, 'is not in the lists of gear');

const HALVES = `must be a whole or half number from 0 to ${GEAR_LIMITS.load}`;

function isHealing(text: string): boolean {
  const parsed = parseFormula(text);
  return parsed.ok && !parsed.formula.comment && parsed.formula.mostDice <= GEAR_LIMITS.healingDice;
}

export const ownItemSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  art: idSchema,
  words: z.literal('').or(textSchema(GEAR_LIMITS.words)),
  price: goldSchema,
  load: z.number(HALVES).min(0, HALVES).max(GEAR_LIMITS.load, HALVES).multipleOf(0.5, HALVES),
  heals: textSchema(GEAR_LIMITS.formula)
    .refine(
      isHealing,
      `field takes a formula alone, such as 2d4+2, of at most ${GEAR_LIMITS.healingDice} dice`,
    )
    .nullable(),
}) satisfies z.ZodType<OwnItem>;

const savedLotSchema = z
  .strictObject({
    item: z.union([itemIdSchema, ownItemSchema], 'is neither listed gear nor a whole own item'),
    count: countSchema,
    name: nameSchema.optional(),
    full: z.literal(true).optional(),
    burnt: wholeSchema(0, 24 * 60 * 60).optional(),
  })
  .refine(({ item, full }) => !full || itemOf(item).loadWhenFull !== undefined, {
    path: ['item'],
    error: 'is full, but holds no water',
  })
  .refine(({ item, burnt }) => !burnt || burnt < (itemOf(item).light?.hours ?? 0) * 60 * 60, {
    path: ['item'],
    error: 'has burnt for longer than it can',
  });

/** Reads what `savedParticulars` wrote. */
export const savedParticularsSchema: z.ZodType<Lot[]> = z
  .array(savedLotSchema)
  .max(GEAR_LIMITS.lots, `can number at most ${GEAR_LIMITS.lots}`);
