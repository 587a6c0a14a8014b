import type { Lists } from '@dodeca/adventuring/public';
import { ARMOR, ARMOR_IDS, type ArmorId } from './armor.ts';
import { type Item, SUPPLIES, SUPPLY_IDS, type SupplyId } from './supplies.ts';
import { WEAPON_IDS, type WeaponId, WEAPONS } from './weapons.ts';

export type ItemId = WeaponId | SupplyId | ArmorId;

export type Items = Partial<Record<ItemId, number>>;

export const ITEMS: Record<ItemId, Item> = { ...WEAPONS, ...SUPPLIES, ...ARMOR };

export const ITEM_IDS: ItemId[] = [...WEAPON_IDS, ...SUPPLY_IDS, ...ARMOR_IDS];

export const LISTS: Lists = { items: ITEMS };
