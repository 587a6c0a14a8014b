// What the other rules ask of a hero's pack.
import {
  type AttackTraits,
  countOf,
  isOwn,
  type OwnItem,
  ownItemsIn,
  type Pack,
  tidied,
  traitsOf,
} from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { suitOf } from './armor.ts';
import { enchanted, powerOf } from './powers.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId } from './weapons.ts';

export interface Wielded {
  /** Fit to be the id of an option. */
  id: string;
  name: string;
  art: string;
  reach: 'melee' | 'missile';
  /** A magic weapon's bonus, or 0. */
  bonus: number;
  ammunition: { item: 'arrow' | 'bolt'; left: number } | null;
  /** What cards call that bonus, where it is not Magic. */
  bonusName?: string;
  /** Where it is not d6s by the wielder's Hit Dice. */
  formula?: string;
  traits?: AttackTraits;
  /** The id of the GM's own weapon. */
  item?: string;
}

function wielded({ items }: Pack, weapon: WeaponId): Wielded {
  const { name, art, reach, ...rest } = WEAPONS[weapon];
  const item = 'spends' in rest ? rest.spends : null;
  return {
    id: weapon,
    name,
    art,
    reach,
    bonus: 0,
    ammunition: item && { item, left: countOf(items, item) },
  };
}

function ownWielded({ items }: Pack, own: OwnItem): Wielded[] {
  const { id, name, art, weapon, face } = own;
  if (!weapon) return [];
  const [power, traits] = [powerOf(own), traitsOf(weapon)];
  const item = weapon.ammunition as 'arrow' | 'bolt' | undefined;
  const plain: Wielded = {
    ...{ id, item: id, name, art, reach: weapon.class as Wielded['reach'] },
    bonus: power?.kind === 'weapon' ? power.bonus : 0,
    ammunition: item ? { item, left: countOf(items, item) } : null,
  };
  return [tidied({ ...plain, bonusName: face && name, formula: weapon.damage, traits })];
}

/** The GM's own first, with the one in hand before all. */
export const weaponsOf = (hero: Pack): Wielded[] => [
  ...ownItemsIn(hero)
    .sort((a, b) => Number(b.id === hero.wields) - Number(a.id === hero.wields))
    .flatMap((item) => ownWielded(hero, item)),
  ...enchanted(hero).flatMap(({ id, name, power, lot }) =>
    power.kind === 'weapon' && isOwn(lot) && !lot.item.weapon
      ? { ...wielded(hero, power.weapon), id, name, bonus: power.bonus }
      : [],
  ),
  ...WEAPON_IDS.filter((id) => hero.items[id]).map((id) => wielded(hero, id)),
];

export const hasShield = ({ items }: Pick<Hero, 'items'>): boolean => Boolean(items.shield);

export const wearsMetal = (hero: Pick<Hero, 'armor' | 'particulars'>): boolean =>
  suitOf(hero)?.metal ?? false;
