// What the other rules ask of a hero's pack.
import type { Hero } from '../creatures/sheet.ts';
import { ARMOR } from './armor.ts';
import { WEAPON_IDS, WEAPONS } from './weapons.ts';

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

export const weaponsOf = ({ items }: Hero): Wielded[] =>
  WEAPON_IDS.filter((id) => items[id]).map((id) => {
    const weapon = WEAPONS[id];
    const { name, art, reach } = weapon;
    const item = 'spends' in weapon ? weapon.spends : null;
    return { id, name, art, reach, bonus: 0, ammunition: item && { item, left: items[item] ?? 0 } };
  });

export const hasShield = ({ items }: Pick<Hero, 'items'>): boolean => Boolean(items.shield);

export const wearsMetal = ({ armor }: Pick<Hero, 'armor'>): boolean =>
  armor !== null && ARMOR[armor].metal;
