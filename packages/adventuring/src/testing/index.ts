export { benchRulings } from './bench-rulings.ts';
export { groupRulings } from './group-rulings.ts';
export { inventor } from './invented.ts';
export { monsterRulings } from './monster-rulings.ts';
export { trapRulings } from './trap-rulings.ts';
export { conditionRulings } from './condition-rulings.ts';
export { itemRulings } from './item-rulings.ts';
export { itemSecrecy } from './item-secrecy.ts';
