export { ARMOR, ARMOR_IDS, type ArmorId } from './armor.ts';
export { kitFor } from './kit.ts';
