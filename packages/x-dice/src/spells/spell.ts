import type { Ability } from '../creatures/abilities.ts';
import type { ConditionId } from '../effects/conditions.ts';
import type { Purpose } from '../effects/effect.ts';

export const TRADITION_NAMES = { wizard: 'Wizard', cleric: 'Cleric' } as const;

export type Tradition = keyof typeof TRADITION_NAMES;

export const TRADITIONS = Object.keys(TRADITION_NAMES) as Tradition[];

export const TARGET_NAMES = {
  foe: 'Foes',
  friend: 'Friends',
  self: 'The caster',
  none: 'Nobody',
} as const;

export const SHARE_NAMES = { half: 'Half MD', all: 'All MD' } as const;

/** How much of the caster's Magic Dice a spell rolls. */
export type Share = keyof typeof SHARE_NAMES;

interface Lingering {
  /** A target that makes it is untouched. */
  save: Ability | null;
  /** Null is until something ends it. */
  rounds: number | null;
}

/** What a spell does to each of its targets. */
export type Working =
  /** One roll serves for all the targets. One that saves takes half. */
  | { kind: 'damage'; dice: Share; save: Ability | null }
  | { kind: 'healing'; dice: Share }
  /** A target with more HD than `mostHd` is untouched. */
  | ({ kind: 'condition'; condition: ConditionId; mostHd: number | null } & Lingering)
  | ({ kind: 'modifier'; on: Purpose; amount: number } & Lingering)
  | { kind: 'cure'; conditions: ConditionId[] }
  | { kind: 'raising' }
  /** The GM says what comes of it. */
  | { kind: 'judgement' };

export type WorkingKind = Working['kind'];

export const WORKING_NAMES: Record<WorkingKind, string> = {
  damage: 'Damage',
  healing: 'Healing',
  condition: 'A condition',
  modifier: 'A bonus or penalty',
  cure: 'A cure',
  raising: 'Raising the dead',
  judgement: 'The GM’s judgement',
};

/** All data, since the GM can write spells too. */
export interface Spell {
  /** No two spells of the two lists share one. */
  id: string;
  name: string;
  art: string;
  level: number;
  text: string;
  target: keyof typeof TARGET_NAMES;
  /** How many foes or friends at most. */
  most: number;
  does: Working;
}

export type SpellLists = Record<Tradition, Spell[]>;

/** Half is rounded up. */
export const shareOf = (share: Share, md: number): number =>
  share === 'all' ? md : Math.ceil(md / 2);
