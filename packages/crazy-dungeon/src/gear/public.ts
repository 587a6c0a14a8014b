export type { ArmorId } from './armor.ts';
export type { ItemId } from './items.ts';
export { ARMOR_CHOICES, ITEM_CHOICES } from './choices.ts';
export type { ItemView, PackView } from './pack-view.ts';
