export { ARMOR, ARMOR_IDS, type ArmorId, SHIELD, UNARMORED } from './armor.ts';
export { ITEM_IDS, type ItemId, ITEMS, type Items } from './items.ts';
export { SUPPLY_IDS } from './supplies.ts';
export { WEAPON_IDS, type WeaponId, WEAPONS } from './weapons.ts';
