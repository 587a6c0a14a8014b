import type { Ability, AttackTraits, Gifts, Pack, Vitals } from '@dodeca/adventuring/public';
import type { Training } from '../checks/skills.ts';
import type { AttackClass } from '../combat/phases.ts';
import type { Effects } from '../effects/effect.ts';
import type { ArmorId } from '../gear/armor.ts';
import type { Items } from '../gear/items.ts';
import type { Taught } from '../talents/own.ts';
import type { SpellId } from '../talents/spells.ts';
import type { MoveId, PowerId, StaffId } from '../talents/talents.ts';
import type { RaceId, Size } from './races.ts';
import type { RoleId } from './roles.ts';
import type { Scores } from './scores.ts';

interface Body extends Vitals, Gifts {
  /** With the race's bonus in them. */
  scores: Scores;
  effects: Effects;
}

export interface Hero extends Body, Pack, Taught {
  kind: 'hero';
  role: RoleId;
  race: RaceId;
  /** In halves, such as 1.5. */
  rank: number;
  items: Items;
  skills: Training[];
  move: MoveId | null;
  power: PowerId | null;
  favoredEnemy: MonsterType | null;
  staff: StaffId | null;
  /** Once for each time that it was learnt. */
  spells: SpellId[];
  /** Since the last rest. A Wrave's Claws are counted apart. */
  castsUsed: number;
  clawsUsed: number;
}

export const MONSTER_TYPES = [
  'undead',
  'aberration',
  'outsider',
  'monstrosity',
  'plant',
  'animal',
] as const;

export type MonsterType = (typeof MONSTER_TYPES)[number];

export interface MonsterAttack extends AttackTraits {
  name: string;
  damage: string;
  class: AttackClass;
  art?: string;
  /** For a name that gives the monster away: `name` is the veiled one while it has an alias. */
  names?: { open: string; veiled: string };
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
  abilities?: Ability[];
}

export interface Monster extends Body, Omit<StatBlock, 'name'> {
  kind: 'monster';
  /** A hireling's. */
  pack?: Pack;
}

export type Sheet = Hero | Monster;
