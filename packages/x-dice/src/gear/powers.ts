import {
  isListed,
  type OwnItem,
  type Pack,
  particularsOf,
  seenItem,
  type Stack,
  stacksOf,
} from '@dodeca/adventuring/public';
import { type WeaponId } from './weapons.ts';

// The magic that one of the GM's own items can hold.

export const POWER_NAMES = {
  scroll: 'Scroll',
  wand: 'Wand',
  staff: 'Staff',
  weapon: 'Magic weapon',
} as const;

export const MOST_CHARGES = 99;
export const MOST_BONUS = 5;

export type ItemPower =
  | { kind: 'scroll' | 'wand' | 'staff'; spell: string }
  | { kind: 'weapon'; weapon: WeaponId; bonus: number };

/** Every item has been through a schema of `power-schemas.ts`. */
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
    const { name, art } = seenItem(item);
    const [power, left] = [powerOf(item), item.charges === undefined ? null : item.charges - spent];
    return power ? { id, lot, name: lot.name ?? name, art, power, left } : [];
  });
