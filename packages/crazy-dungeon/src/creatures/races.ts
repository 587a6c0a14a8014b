import type { AttackClass } from '../combat/phases.ts';
import type { Score } from './scores.ts';

export type Size = 'small' | 'medium' | 'large' | 'huge';
export type RaceId = 'human' | 'sylvan' | 'goblin' | 'wrave' | 'ogre' | 'imp';

export interface Race {
  name: string;
  /** The score that starts one higher. */
  bonus: Score | null;
  size: Size;
  /** Items carried for each point of Strength. */
  carries: number;
  unarmed: { damage: string; class: AttackClass };
}

const FIST = { damage: '1d3', class: 'melee' } as const;
const SMALL_FIST = { damage: '1d2', class: 'melee/close' } as const;
const GREAT_FIST = { damage: '1d4', class: 'melee/reach' } as const;

export const RACES: Record<RaceId, Race> = {
  human: { name: 'Human', bonus: 'spirit', size: 'medium', carries: 3, unarmed: FIST },
  sylvan: { name: 'Sylvan', bonus: 'dexterity', size: 'medium', carries: 3, unarmed: SMALL_FIST },
  goblin: { name: 'Goblin', bonus: 'mind', size: 'medium', carries: 3, unarmed: FIST },
  wrave: { name: 'Wrave', bonus: null, size: 'medium', carries: 3, unarmed: FIST },
  ogre: { name: 'Ogre', bonus: 'strength', size: 'large', carries: 3, unarmed: GREAT_FIST },
  imp: { name: 'Imp', bonus: null, size: 'small', carries: 2, unarmed: SMALL_FIST },
};

export const RACE_IDS = Object.keys(RACES) as RaceId[];
