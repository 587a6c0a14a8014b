import type { Ability, AttackTraits, Gifts, Pack, Vitals } from '@dodeca/adventuring/public';
import type { Effects } from '../effects/effect.ts';
import type { Project } from '../magic/project.ts';
import type { Abilities } from './abilities.ts';
import type { Levels } from './classes.ts';
import type { RaceId } from './races.ts';

interface Body extends Vitals, Gifts {
  effects: Effects;
}

export interface Hero extends Body, Pack {
  kind: 'hero';
  race: RaceId;
  abilities: Abilities;
  levels: Levels;
  /** Each class earns its own. */
  xp: Levels;
  maxMp: number;
  /** Since the last rest. Both are counted, so that the table can change its option at any time. */
  mpSpent: number;
  castsUsed: number;
  /** The wizard spells that it knows, by id. */
  spells: string[];
  /** For each spell that it has yet to choose, the level that it was earned at. */
  toLearn: number[];
  project: Project | null;
}

export interface Monster extends Body, AttackTraits {
  kind: 'monster';
  abilities?: Ability[];
  /** A hireling's. */
  pack?: Pack;
  hd: number;
  sd: number;
  ac: number;
  /** What its attack is called. */
  attack: string;
  damage: string;
  /** In lower case. The rules look for "undead", "orc" and "goblin". */
  tags: string[];
  /** Its XP is among the spoils, or has been given out. */
  tallied?: 'slain' | 'routed';
}

export type Sheet = Hero | Monster;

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
