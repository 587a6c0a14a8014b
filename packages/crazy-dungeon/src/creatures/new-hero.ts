import { ROLES } from './roles.ts';
import type { Hero } from './sheet.ts';

export type Choices = Pick<Hero, 'role' | 'race' | 'scores' | 'gold' | 'armor' | 'items'> &
  Partial<Hero>;

export function newHero(choices: Choices): Hero {
  const { hp } = ROLES[choices.role];
  return {
    kind: 'hero',
    rank: 1,
    hp,
    maxHp: hp,
    dead: false,
    effects: {},
    particulars: [],
    skills: [],
    move: null,
    power: null,
    favoredEnemy: null,
    staff: null,
    spells: [],
    castsUsed: 0,
    clawsUsed: 0,
    ...choices,
  };
}
