import type { Hero } from './sheet.ts';

type Essentials = Pick<Hero, 'race' | 'abilities' | 'levels' | 'hp'>;

/** Unhurt and rested, with nothing but what is given. */
export const newHero = (given: Essentials & Partial<Hero>): Hero => ({
  kind: 'hero',
  maxHp: given.hp,
  dead: false,
  effects: {},
  xp: {},
  maxMp: 0,
  mpSpent: 0,
  castsUsed: 0,
  spells: [],
  toLearn: [],
  project: null,
  gold: 0,
  armor: null,
  items: {},
  particulars: [],
  ...given,
});
