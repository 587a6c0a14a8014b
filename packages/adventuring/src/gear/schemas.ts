import { parseStoredFormula } from '@dodeca/dice';
import { idSchema, nameSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { either } from '../names.ts';
import { wholeSchema } from '../schemas.ts';
import { countOf, GEAR_LIMITS } from './items.ts';
import { CURSE_STATES, isListed, itemOf, type Lists, type Lot } from './lot.ts';
import { mostSpent, OWN_PREFIX, type OwnItem } from './own-item.ts';
import { ownSuitOn, type Pack } from './pack.ts';

export const countSchema = wholeSchema(1, GEAR_LIMITS.count);
export const goldSchema = wholeSchema(0, GEAR_LIMITS.gold);

const HALVES = `must be a whole or half number from 0 to ${GEAR_LIMITS.load}`;

/** A hero's file holds stored items. One that is newly typed is looked at more closely as it is saved. */
function isHealing(text: string): boolean {
  const parsed = parseStoredFormula(text);
  return parsed.ok && !parsed.formula.comment && parsed.formula.mostDice <= GEAR_LIMITS.healingDice;
}

/** What every own item has. */
export const plainItemSchema = z.strictObject({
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

const KEY_LENGTH = 100;

const savedLotSchema = (lists: Lists, own: z.ZodType<OwnItem>): z.ZodType<Lot> =>
  z
    .strictObject({
      item: z.union(
        [z.enum(Object.keys(lists.items)), own],
        'is neither listed gear nor a whole own item',
      ),
      count: countSchema,
      name: nameSchema.optional(),
      full: z.literal(true).optional(),
      burnt: wholeSchema(0, 24 * 60 * 60).optional(),
      spent: countSchema.optional(),
      used: z.record(z.string().max(KEY_LENGTH), countSchema).optional(),
      curse: z.enum(CURSE_STATES, `must be ${either(CURSE_STATES)}`).optional(),
    })
    .refine(({ item, full }) => !full || itemOf(lists, item).loadWhenFull !== undefined, {
      path: ['item'],
      error: 'is full, but holds no water',
    })
    .refine(
      ({ item, burnt }) => !burnt || burnt < (itemOf(lists, item).light?.hours ?? 0) * 60 * 60,
      {
        path: ['item'],
        error: 'has burnt for longer than it can',
      },
    )
    .refine(({ item, spent }) => !spent || (!isListed(item) && spent <= mostSpent(item)), {
      path: ['item'],
      error: 'has spent more charges than it can',
    })
    .refine(({ item, used, curse }) => !isListed(item) || !(used ?? curse), {
      path: ['item'],
      error: 'is listed gear, which has neither uses nor a curse',
    });

/** Reads what `savedParticulars` wrote. */
export const particularsSchema = (lists: Lists, own: z.ZodType<OwnItem>): z.ZodType<Lot[]> =>
  z
    .array(savedLotSchema(lists, own))
    .max(GEAR_LIMITS.lots, `can number at most ${GEAR_LIMITS.lots}`);

/** For a saved hero, whose suit may be listed or the GM's own. */
export const wearsWhatItHas =
  (suits: object) =>
  (pack: Pack): boolean =>
    !pack.armor ||
    (pack.armor in suits ? countOf(pack.items, pack.armor) > 0 : ownSuitOn(pack) !== null);

/** Of a new hero. Whether this table sells it is asked afterwards. */
export function purchaseSchema({ items }: Lists): z.ZodType<string> {
  const error = 'must all be things that are for sale';
  const listed = z.enum(Object.keys(items).filter((id) => items[id]?.price));
  return z.union([listed, idSchema.refine((id) => id.startsWith(OWN_PREFIX), error)], error);
}
