import { listed, signed, standingModifiers, sumOf } from '@dodeca/adventuring/public';
import { type Dice, highestOf, type Odds, shifted } from '@dodeca/dice';
import type { Modifier } from '@dodeca/protocol';
import type { Score } from '../creatures/scores.ts';
import type { Monster, Sheet } from '../creatures/sheet.ts';
import { scoreOf } from '../creatures/traits.ts';
import type { Effect } from '../effects/effect.ts';
import { DEXTERITY_PENALTY, suitOf } from '../gear/armor.ts';
import { type Bearer, isFullyLoaded } from '../gear/load.ts';
import { FULL_LOAD_PENALTY } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';

export function dexterityPenalties(sheet: Bearer | Monster, options: Options): Modifier[] {
  if (sheet.kind === 'monster') return [];
  const suit = suitOf(sheet);
  return [
    ...(suit ? [{ name: suit.name, amount: DEXTERITY_PENALTY[suit.weight] }] : []),
    ...(isFullyLoaded(sheet, options) ? [{ name: 'Full load', amount: FULL_LOAD_PENALTY }] : []),
  ].filter(({ amount }) => amount !== 0);
}

export const POOL_DIE = 12;

/** A handful of d12s, of which the highest counts. */
export interface Pool {
  score: Score;
  rating: number;
  boost: number;
  /** Whatever gives one more die, by name. */
  extraDice: string[];
  /** They change the result, never the number of dice. */
  modifiers: Modifier[];
}

export interface RolledPool extends Pool {
  faces: number[];
  /** The face that counts, where a rule keeps another than the highest. */
  kept?: number;
  total: number;
}

export const diceIn = ({ rating, boost, extraDice }: Pool): number =>
  rating + boost + extraDice.length;

export type RollKind = 'check' | 'attack' | 'defence';

/** The effects that change a roll, by id. */
export const effectsOn = (
  { effects }: Sheet,
  score: Score,
  purpose: RollKind,
): [string, Effect][] =>
  listed(effects).filter(
    ([, effect]) =>
      (effect.kind === 'boost' && effect.score === score) ||
      (effect.kind === 'modifier' && (effect.on === 'rolls' || effect.on === purpose)),
  );

/** A score's pool, with all that bears on any roll of it. A rule adds its own dice and modifiers. */
export function poolOf(sheet: Sheet, score: Score, purpose: RollKind, options: Options): Pool {
  const effects = effectsOn(sheet, score, purpose).map(([, effect]) => effect);
  const standing = standingModifiers(sheet).filter(({ on }) => on === 'rolls' || on === purpose);
  return {
    score,
    rating: sheet.scores[score],
    boost: scoreOf(sheet, score) - sheet.scores[score],
    extraDice: [],
    modifiers: [
      ...(score === 'dexterity' ? dexterityPenalties(sheet, options) : []),
      ...[...standing, ...effects].flatMap((each) =>
        each.kind === 'modifier' ? { name: each.name, amount: each.amount } : [],
      ),
    ],
  };
}

export function rollPool(pool: Pool, dice: Dice): RolledPool {
  const faces: number[] = [];
  while (faces.length < diceIn(pool)) faces.push(dice(POOL_DIE));
  const { score, rating, boost, extraDice, modifiers } = pool;
  const total = Math.max(0, ...faces) + sumOf(modifiers);
  return { score, rating, boost, extraDice, modifiers, faces, total };
}

export const oddsOf = (pool: Pool): Odds =>
  shifted(highestOf(diceIn(pool), POOL_DIE), sumOf(pool.modifiers));

/** "2d12−2" */
export const poolText = (pool: Pool): string =>
  `${diceIn(pool) === 0 ? '0' : `${diceIn(pool)}d${POOL_DIE}`}${signed(sumOf(pool.modifiers))}`;
