import type { Vitals } from '@dodeca/adventuring/public';
import type { Effects } from '../effects/effect.ts';
import type { Pack } from '../gear/pack.ts';
import type { Abilities } from './abilities.ts';
import type { Levels } from './classes.ts';
import type { RaceId } from './races.ts';

interface Body extends Vitals {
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
}

export interface Monster extends Body {
  kind: 'monster';
  hd: number;
  sd: number;
  ac: number;
  /** What its attack is called. */
  attack: string;
  damage: string;
  /** In lower case. The rules look for "undead", "orc" and "goblin". */
  tags: string[];
}

export type Sheet = Hero | Monster;
