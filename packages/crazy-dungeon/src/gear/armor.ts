import { ownSuitOn, type Pack, type OwnArmor } from '@dodeca/adventuring/public';
import type { Item } from './supplies.ts';

export type Weight = 'light' | 'medium' | 'heavy';

export interface Armor extends Item {
  /** Taken off each hit. */
  stops: number;
  weight: Weight;
}

export const DEXTERITY_PENALTY: Record<Weight, number> = { light: 0, medium: -2, heavy: -4 };

export const ARMOR = {
  leather: { name: 'Leather', art: 'leather-armor', price: 10, load: 1, stops: 1, weight: 'light' },
  'chain-mail': {
    name: 'Chain Mail',
    art: 'chain-mail',
    price: 20,
    load: 1,
    stops: 2,
    weight: 'light',
  },
  'scale-mail': {
    name: 'Scale Mail',
    art: 'scale-mail',
    price: 25,
    load: 1,
    stops: 3,
    weight: 'medium',
  },
  'half-plate': {
    name: 'Half Plate',
    art: 'breastplate',
    price: 35,
    load: 1,
    stops: 4,
    weight: 'medium',
  },
  'full-plate': {
    name: 'Full Plate',
    art: 'chest-armor',
    price: 40,
    load: 1,
    stops: 5,
    weight: 'heavy',
  },
} as const satisfies Record<string, Armor>;

export type ArmorId = keyof typeof ARMOR;

export const ARMOR_IDS = Object.keys(ARMOR) as ArmorId[];

export const numbersOfSuit = (own: OwnArmor): Pick<Armor, 'stops' | 'weight'> => ({
  stops: own.protection,
  weight: own.class as Weight,
});

/** The one that is worn, listed or the GM's own. */
export function suitOf(pack: Pick<Pack, 'armor' | 'particulars'>): Armor | null {
  if (pack.armor === null) return null;
  if (pack.armor in ARMOR) return ARMOR[pack.armor as ArmorId];
  const own = ownSuitOn(pack);
  return own && { ...own, ...numbersOfSuit(own) };
}
