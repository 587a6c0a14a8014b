import type { Item, Lists } from '@dodeca/adventuring/public';
import { ARMOR, ARMOR_IDS, type ArmorId } from './armor.ts';
import { SUPPLIES, SUPPLY_IDS, type SupplyId } from './supplies.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId } from './weapons.ts';

export type ItemId = WeaponId | ArmorId | 'shield' | SupplyId;

/** Ours: the game has no price list. */
export const ITEMS: Record<ItemId, Item> = {
  ...WEAPONS,
  ...ARMOR,
  shield: { name: 'Shield', art: 'round-shield', price: 10, words: '+1 AC while it is carried' },
  ...SUPPLIES,
};

export const ITEM_IDS: ItemId[] = [...WEAPON_IDS, ...ARMOR_IDS, 'shield', ...SUPPLY_IDS];

export const LISTS: Lists = { items: ITEMS };
