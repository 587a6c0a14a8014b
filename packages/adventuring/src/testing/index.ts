export { benchRulings } from './bench-rulings.ts';
export { groupRulings } from './group-rulings.ts';
