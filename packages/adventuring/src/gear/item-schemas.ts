// An own item's arms, abilities and secrets. Each message reads on from the name of its field.
import { z } from 'zod';
import type { AbilitySchemas } from '../abilities/schemas.ts';
import { damageSchema, monsterName, oneOf } from '../monsters/fields.ts';
import { flagSchema, wholeSchema } from '../schemas.ts';
import { GEAR_LIMITS } from './items.ts';
import type { Lot } from './lot.ts';
import type { ArmsTerms, MadeItem, OwnArmor, OwnItem, OwnWeapon } from './own-item.ts';
import { plainItemSchema } from './schemas.ts';

type Fields = Pick<
  Required<OwnItem>,
  'weapon' | 'armor' | 'abilities' | 'charges' | 'cursed' | 'face' | 'listed'
>;

/** To extend `plainItemSchema` with. */
export type ItemShape = { [Key in keyof Fields]: z.ZodOptional<z.ZodType<Fields[Key]>> };

export function itemShape(terms: ArmsTerms, { attack, abilities }: AbilitySchemas): ItemShape {
  const protection = wholeSchema(terms.protection.least, terms.protection.most);
  const weapon: z.ZodType<OwnWeapon> = z.strictObject(
    {
      damage: terms.usualDamage ? damageSchema.optional() : damageSchema,
      class: oneOf(Object.keys(terms.weaponClasses)),
      ammunition: oneOf(Object.keys(terms.ammunition)).optional(),
      martial: (terms.martial ? flagSchema : z.never('is not used in this game')).optional(),
      ...attack,
    },
    'must have damage and a class',
  );
  const armor: z.ZodType<OwnArmor> = z.strictObject(
    { protection, class: oneOf(Object.keys(terms.armorClasses)) },
    'must have a protection and a class',
  );
  const face = plainItemSchema
    .pick({ name: true, art: true, words: true, price: true })
    .extend({ damage: damageSchema.optional(), protection: protection.optional() });
  return {
    weapon: weapon.optional(),
    armor: armor.optional(),
    abilities: abilities.optional(),
    charges: wholeSchema(1, GEAR_LIMITS.charges).optional(),
    cursed: flagSchema.optional(),
    face: face.optional(),
    listed: flagSchema.optional(),
  };
}

export const itemCheck =
  ({ usualDamage }: ArmsTerms) =>
  (item: MadeItem, context: z.RefinementCtx): void => {
    const { weapon, armor, abilities = [], charges, power, face, listed } = item;
    const fault = (holds: unknown, message: string, ...path: string[]): void => {
      if (holds) context.addIssue({ code: 'custom', path, message });
    };
    const isSpent = weapon ?? power ?? abilities.some(({ when }) => when !== 'always');
    fault(weapon && armor, 'is not for a weapon: an item is one or the other', 'armor');
    fault(charges && !isSpent, 'need an ability or an attack that spends them', 'charges');
    fault(listed && !weapon && !armor, 'mark is only for a weapon or armour', 'listed');
    fault(listed && face, 'is not for an item in the lists, which everyone can read', 'face');
    if (!face) return;
    fault(weapon && !usualDamage && !face.damage, 'is needed for a weapon', 'face', 'damage');
    fault(armor && face.protection === undefined, 'is needed for armour', 'face', 'protection');
  };

/** A character's `ownItems` in an encounter file, as the lots of a pack. */
export function enteredItems(terms: ArmsTerms, shape: ItemShape): z.ZodType<Lot[]> {
  const { weapon, armor, abilities, charges } = shape;
  const load = plainItemSchema.shape.load.default(1);
  const item = z
    .strictObject({ name: monsterName, load, weapon, armor, abilities, charges })
    .transform((given): MadeItem => ({
      art: 'swap-bag',
      price: 0,
      words: '',
      heals: null,
      ...given,
    }))
    .superRefine(itemCheck(terms));
  return z
    .array(item, 'must be a list')
    .max(GEAR_LIMITS.lots, 'is too long')
    .default([])
    .transform((items) =>
      items.map((each, at) => ({ item: { id: `own-${at + 1}`, ...each }, count: 1 })),
    );
}
