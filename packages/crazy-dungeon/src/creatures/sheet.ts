import type { AttackClass } from '../combat/phases.ts';
import type { ArmorId } from '../gear/armor.ts';
import type { Items } from '../gear/items.ts';
import type { RaceId, Size } from './races.ts';
import type { RoleId } from './roles.ts';
import type { Scores } from './scores.ts';

interface Body {
  /** With the race's bonus in them. */
  scores: Scores;
  /** May be below 0. */
  hp: number;
  maxHp: number;
  dead: boolean;
}

export interface Hero extends Body {
  kind: 'hero';
  role: RoleId;
  race: RaceId;
  /** In halves, such as 1.5. */
  rank: number;
  gold: number;
  /** The suit that is worn. It is among the items too. */
  armor: ArmorId | null;
  items: Items;
}

export type MonsterType = 'undead' | 'aberration' | 'outsider' | 'monstrosity' | 'plant' | 'animal';

export interface MonsterAttack {
  name: string;
  damage: string;
  class: AttackClass;
  art?: string;
}

/** A monster as bestiary files give it. */
export interface StatBlock {
  name: string;
  types: MonsterType[];
  size: Size;
  challengeRank: number;
  scores: Scores;
  hp: number;
  armor: number;
  /** Only names the armour on cards. */
  wears?: ArmorId;
  /** The usual one first. */
  attacks: MonsterAttack[];
}

export interface Monster extends Body, Omit<StatBlock, 'name'> {
  kind: 'monster';
}

export type Sheet = Hero | Monster;
