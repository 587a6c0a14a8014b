// What the other rules ask of a hero's pack.
import { countOf, type Pack } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { ARMOR } from './armor.ts';
import { enchanted } from './powers.ts';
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

/** The magic ones first. */
export const weaponsOf = (hero: Pack): Wielded[] => [
  ...enchanted(hero).flatMap(({ id, name, power }) =>
    power.kind === 'weapon' ? { ...wielded(hero, power.weapon), id, name, bonus: power.bonus } : [],
  ),
  ...WEAPON_IDS.filter((id) => hero.items[id]).map((id) => wielded(hero, id)),
];

export const hasShield = ({ items }: Pick<Hero, 'items'>): boolean => Boolean(items.shield);

export const wearsMetal = ({ armor }: Pick<Hero, 'armor'>): boolean =>
  armor !== null && ARMOR[armor].metal;
