import { z } from 'zod';
import { MOST_BONUS, type ItemPower, MOST_CHARGES } from './powers.ts';
import { WEAPON_IDS } from './weapons.ts';
import { plainItemSchema, oneOf, wholeSchema, spellIdSchema } from '@dodeca/adventuring/public';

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
) satisfies z.ZodType<ItemPower>;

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
