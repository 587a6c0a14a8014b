import { z } from 'zod';
import { ABILITY_SCHEMAS } from '../abilities/schemas.ts';
import { ARMS_TERMS } from './arms.ts';
import { type ItemPower, MOST_BONUS, powerOf } from './powers.ts';
import { WEAPON_IDS, WEAPONS } from './weapons.ts';
import {
  itemCheck,
  itemShape,
  type MadeItem,
  oneOf,
  plainItemSchema,
  spellIdSchema,
  wholeSchema,
} from '@dodeca/adventuring/public';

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

export const ITEM_SHAPE = itemShape(ARMS_TERMS, ABILITY_SCHEMAS);

const fields = plainItemSchema.extend({ ...ITEM_SHAPE, power: powerSchema.optional() });

function checkItem(item: MadeItem, context: z.RefinementCtx): void {
  itemCheck(ARMS_TERMS)(item, context);
  const [power, { charges, abilities, armor }] = [powerOf(item), item];
  const fault = (holds: unknown, field: string, message: string): void => {
    if (holds) context.addIssue({ code: 'custom', path: [field], message });
  };
  const isWand = power?.kind === 'wand' || power?.kind === 'staff';
  fault(isWand && !charges, 'charges', 'are needed for a wand or a staff');
  fault(power?.kind === 'scroll' && charges, 'charges', 'are not for a scroll');
  fault(
    power?.kind === 'weapon' && charges && !abilities?.[0],
    'charges',
    'need an ability that spends them',
  );
  fault(power?.kind === 'weapon' && armor, 'armor', 'is not for a magic weapon');
}

/** What depends on a magic weapon's being in hand, or hides its bonus, needs it to be an own weapon too. */
function armed<Item extends MadeItem>(item: Item): Item {
  const power = powerOf(item);
  if (power?.kind !== 'weapon' || item.weapon || !(item.abilities ?? item.cursed ?? item.face))
    return item;
  const { reach, ...rest } = WEAPONS[power.weapon];
  return {
    ...item,
    weapon: { class: reach, ...('spends' in rest && { ammunition: rest.spends }) },
  };
}

export const magicItemSchema = fields.overwrite(armed).superRefine(checkItem);
export const madeItemSchema = fields.omit({ id: true }).overwrite(armed).superRefine(checkItem);
