import { ARMOR, ARMOR_IDS, type ArmorId } from './armor.ts';
import type { Item } from './item.ts';
import { SUPPLIES, SUPPLY_IDS, type SupplyId } from './supplies.ts';
import { WEAPON_IDS, type WeaponId, WEAPONS } from './weapons.ts';

export type ItemId = WeaponId | SupplyId | ArmorId;

/** Single pieces of each. What has run out is left out. */
export type Items = Partial<Record<ItemId, number>>;

export const ITEMS: Record<ItemId, Item> = { ...WEAPONS, ...SUPPLIES, ...ARMOR };

export const ITEM_IDS: ItemId[] = [...WEAPON_IDS, ...SUPPLY_IDS, ...ARMOR_IDS];

export const countOf = (items: Items, id: ItemId): number => items[id] ?? 0;

/** In the order of the lists, since a stored record may come back with its keys in another. */
export const carried = (items: Items): ItemId[] => ITEM_IDS.filter((id) => countOf(items, id) > 0);

/** "Dagger", "Dagger × 2" or "10 arrows". */
export function countedName(id: ItemId, count: number): string {
  const { name, bundle } = ITEMS[id];
  if (bundle) return `${count} ${count === 1 ? name.toLowerCase() : bundle.plural}`;
  return count === 1 ? name : `${name} × ${count}`;
}

export function writeCount(items: Items, id: ItemId, count: number): void {
  if (count > 0) items[id] = count;
  else delete items[id];
}
