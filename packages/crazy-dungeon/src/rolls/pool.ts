import { type Dice, highestOf, type Odds, shifted } from '@dodeca/dice';
import type { Modifier } from '@dodeca/protocol';
import type { Score } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { signed } from '../figures.ts';
import { dexterityPenalties } from './penalties.ts';

export const POOL_DIE = 12;

/** A handful of d12s, of which the highest counts. */
export interface Pool {
  score: Score;
  rating: number;
  /** Whatever gives one more die, by name. */
  extraDice: string[];
  /** They change the result, never the number of dice. */
  modifiers: Modifier[];
}

export interface RolledPool extends Pool {
  faces: number[];
  total: number;
}

export const sumOf = (modifiers: Modifier[]): number =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0);

const diceIn = ({ rating, extraDice }: Pool): number => rating + extraDice.length;

export const poolOf = (sheet: Sheet, score: Score, extraDice: string[] = []): Pool => ({
  score,
  rating: sheet.scores[score],
  extraDice,
  modifiers: score === 'dexterity' ? dexterityPenalties(sheet) : [],
});

export function rollPool(pool: Pool, dice: Dice): RolledPool {
  const faces = Array.from({ length: diceIn(pool) }, () => dice(POOL_DIE));
  return { ...pool, faces, total: Math.max(0, ...faces) + sumOf(pool.modifiers) };
}

export const oddsOf = (pool: Pool): Odds =>
  shifted(highestOf(diceIn(pool), POOL_DIE), sumOf(pool.modifiers));

/** "2d12−2" */
export const poolText = (pool: Pool): string =>
  `${diceIn(pool) === 0 ? '0' : `${diceIn(pool)}d${POOL_DIE}`}${signed(sumOf(pool.modifiers))}`;
