import { ARMOR, ARMOR_IDS, type ArmorId } from './armor.ts';
import { SUPPLIES, SUPPLY_IDS, type SupplyId } from './supplies.ts';
import { WEAPON_IDS, type WeaponId, WEAPONS } from './weapons.ts';

interface Item {
  name: string;
  art: string;
  price: number;
  bundle?: { pieces: number; plural: string };
  words?: string;
}

export type ItemId = WeaponId | ArmorId | 'shield' | SupplyId;

/** Single pieces of each. What has run out is left out. */
export type Items = Partial<Record<ItemId, number>>;

/** Ours: the game has no price list. */
export const ITEMS: Record<ItemId, Item> = {
  ...WEAPONS,
  ...ARMOR,
  shield: { name: 'Shield', art: 'round-shield', price: 10, words: '+1 AC while it is carried' },
  ...SUPPLIES,
};

export const ITEM_IDS: ItemId[] = [...WEAPON_IDS, ...ARMOR_IDS, 'shield', ...SUPPLY_IDS];
