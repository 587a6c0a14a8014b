import {
  isListed,
  oneOf,
  particularsOf,
  plainItemSchema,
  stacksOf,
  wholeSchema,
  type OwnItem,
  type Pack,
  type Stack,
} from '@dodeca/adventuring/public';
import { z } from 'zod';
import { spellIdSchema } from '../spells/schema.ts';
import { WEAPON_IDS } from './weapons.ts';

// The magic that one of the GM's own items can hold.

export const POWER_NAMES = {
  scroll: 'Scroll',
  wand: 'Wand',
  staff: 'Staff',
  weapon: 'Magic weapon',
} as const;

export const MOST_CHARGES = 99;
export const MOST_BONUS = 5;

const powerSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.enum(['scroll', 'wand', 'staff']), spell: spellIdSchema }),
    z.strictObject({
      kind: z.literal('weapon'),
      weapon: oneOf(WEAPON_IDS),
      bonus: wholeSchema(1, MOST_BONUS),
    }),
  ],
  'must be a scroll, a wand, a staff or a weapon',
);

export type ItemPower = z.infer<typeof powerSchema>;

const magicFields = {
  power: powerSchema.optional(),
  charges: wholeSchema(1, MOST_CHARGES).optional(),
};

const isCharged = ({ power, charges }: { power?: ItemPower; charges?: number }): boolean =>
  (power?.kind === 'wand' || power?.kind === 'staff') === (charges !== undefined);
const CHARGES = {
  path: ['charges'],
  error: 'are needed for a wand or a staff, and for nothing else',
};

export const magicItemSchema = plainItemSchema.extend(magicFields).refine(isCharged, CHARGES);
export const madeItemSchema = plainItemSchema
  .omit({ id: true })
  .extend(magicFields)
  .refine(isCharged, CHARGES);

/** Every item has been through one of the schemas above. */
export const powerOf = ({ power }: Pick<OwnItem, 'power'>): ItemPower | undefined =>
  power as ItemPower | undefined;

export interface Enchanted extends Stack {
  name: string;
  art: string;
  power: ItemPower;
  /** Null for what has no charges. */
  left: number | null;
}

export const enchanted = (pack: Pack): Enchanted[] =>
  stacksOf(particularsOf(pack)).flatMap(({ id, lot }) => {
    const { item, spent = 0 } = lot;
    if (isListed(item)) return [];
    const [power, left] = [powerOf(item), item.charges === undefined ? null : item.charges - spent];
    return power ? { id, lot, name: lot.name ?? item.name, art: item.art, power, left } : [];
  });
