export type { Feat } from './growth.ts';
export type { GrowthView, SpellChoice } from './view.ts';
