// What the GM can pick from on a sheet.
import { ARMOR_IDS } from './armor.ts';
import { type ItemId, ITEMS } from './items.ts';
import { SUPPLY_IDS } from './supplies.ts';
import { WEAPON_IDS } from './weapons.ts';

interface Choice<Id> {
  id: Id;
  name: string;
  /** How many are handed over at once. */
  pieces: number;
}

const choices = <Id extends ItemId>(ids: Id[]): Choice<Id>[] =>
  ids.map((id) => ({ id, name: ITEMS[id].name, pieces: ITEMS[id].bundle?.pieces ?? 1 }));

export const ARMOR_CHOICES = choices(ARMOR_IDS);

export const ITEM_CHOICES: { group: string; items: Choice<ItemId>[] }[] = [
  { group: 'Weapons', items: choices(WEAPON_IDS) },
  { group: 'Armour', items: ARMOR_CHOICES },
  { group: 'Supplies', items: choices(SUPPLY_IDS) },
];
