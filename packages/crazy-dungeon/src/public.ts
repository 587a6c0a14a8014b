// What the browser may know. At run time it reaches neither the bestiary nor the engine.
export type { ArmorId } from './gear/armor.ts';
export type { ItemId } from './gear/items.ts';
export type { DungeonCommand } from './overrides/commands.ts';
export type { NumberId } from './overrides/numbers.ts';
export { ARMOR_CHOICES, ITEM_CHOICES } from './sheet/choices.ts';
export type * from './sheet/view.ts';
