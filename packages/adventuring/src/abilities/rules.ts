import type { Blueprint, Creature } from '@dodeca/engine';
import type { CreatureId, PhaseId, RollRow } from '@dodeca/protocol';
import type { GameOf, PlayOf } from '../assembly/feature.ts';
import type { Overrulable, Overruled } from '../overrides/overrulable.ts';
import type { HpChange } from '../phrases.ts';
import type { Ability, Limited, Save, Working } from './ability.ts';
import { type Gifted, heldBy } from './held.ts';
import type { AbilityTerms } from './schemas.ts';

/** As much of a game as abilities look at. */
export interface WithAbilities {
  sheet: Overruled['sheet'] & Gifted;
  world: Overruled['world'];
}

export type AbilityPlay = PlayOf<WithAbilities>;
export type Bearer = Creature<WithAbilities['sheet']>;

/** Where some workings come from. */
export interface Source {
  /** Null for a trap, a condition or the GM. */
  by: CreatureId | null;
  name: string;
  /** Of the phase, for the log. */
  mark?: string;
  /** Of a spell, for its first card. `text` is its own words, where the GM has to judge by them. */
  cast?: { paid: string; text?: string };
}

/** Workings that have yet to be done, in order. */
export interface WorkingFrame {
  type: 'working';
  source: Source;
  does: Working[];
  targets: CreatureId[];
}

export type SaveRoll = Omit<RollRow, 'who'>;

export interface Harm {
  source: Source;
  amount: number;
}

/** What a rule set tells abilities of itself. */
export interface AbilityRules<S extends WithAbilities = WithAbilities> extends Pick<
  Overrulable<S>,
  'round' | 'choices' | 'conditionOf' | 'lookOf'
> {
  terms: AbilityTerms;
  bestiary(world: S['world']): readonly Blueprint<S['sheet']>[];
  phaseOf(creature: Creature<S['sheet']>, ability: Ability): PhaseId;
  /** For a game with conditions of its own that stop a creature. */
  barToTurn?(sheet: S['sheet'], world: S['world']): string | null;
  hitDiceOf?(sheet: S['sheet'], world: S['world']): number;
  /** Its attacks that have uses, with the keys that those are counted under. */
  limitedAttacks(sheet: S['sheet']): (Limited & { key: string; name: string })[];
  rollSave(play: PlayOf<S>, saver: Creature<S['sheet']>, save: Save): SaveRoll;
  /** What the damage will come to. Null where a reaction may lessen it. */
  woundOf(game: GameOf<S>, victim: Creature<S['sheet']>, harm: Harm): HpChange | null;
  /** Deals it. With `told`, the log has that result already. */
  hurt(play: PlayOf<S>, victim: Creature<S['sheet']>, harm: Harm, told: boolean): void;
}

/** A creature's attacks that have uses, and its abilities, with the keys that uses are counted under. */
export const usablesOf = (
  rules: AbilityRules,
  sheet: Bearer['sheet'],
): ReturnType<AbilityRules['limitedAttacks']> => [
  ...rules.limitedAttacks(sheet),
  ...heldBy(sheet).map(({ key, ability }) => ({ key, ...ability })),
];

export function work(
  play: AbilityPlay,
  source: Source,
  does: Working[],
  targets: CreatureId[],
): void {
  if (does.length > 0) play.push<WorkingFrame>({ type: 'working', source, does, targets });
}
