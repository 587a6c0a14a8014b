// Whether a pool can be rolled at all, and what its dice can come to.
import { clamp } from '../clamp.ts';
import { explodingValues, standingValues, without } from '../faces.ts';
import type { Pool, Span } from '../formula.ts';
import { MAX_DICE, MAX_SIDES } from '../limits.ts';
import { refuse, withCommas } from './refusal.ts';

export interface Results {
  /** How many results there can be. */
  readonly count: Span;
  /** What any one of them can be worth. */
  readonly value: Span;
  /** The most dice asked for, before rerolls and explosions. */
  readonly dice: number;
}

export function checkedResults(pool: Pool, count: Span, sides: Span): Results {
  if (count.low < 0) refuse('The number of dice cannot be negative.');
  if (sides.low < 1) refuse('A die needs at least one side.');
  if (sides.high > MAX_SIDES) refuse(`A die can have at most ${withCommas(MAX_SIDES)} sides.`);
  // A face that ends the rolling on the smallest die ends it on every larger one.
  refuseEndless(pool, sides.low);

  const { low, high } = unclampedValue(pool, sides.high);
  const addsResults = pool.explosion !== undefined && pool.explosion.style !== 'compound';
  return {
    count: addsResults ? { low: count.low, high: MAX_DICE } : count,
    value: { low: clamp(pool, low), high: clamp(pool, high) },
    dice: count.high,
  };
}

function refuseEndless(pool: Pool, sides: number): void {
  const { explosion, lowest } = pool;
  const standing = standingValues(pool, sides);
  if (standing.length === 0) refuse('Every face would be rerolled, so the roll would never end.');
  if (!explosion || explosion.style === 'once') return;
  if (without(standing, explodingValues(explosion, lowest + sides - 1)).length === 0) {
    refuse('Every roll would explode, so the dice would never stop.');
  }
}

function unclampedValue(pool: Pool, sides: number): Span {
  const standing = standingValues(pool, sides);
  const low = Math.min(...standing.map((span) => span.low));
  const high = Math.max(...standing.map((span) => span.high));
  switch (pool.explosion?.style) {
    case 'compound':
      return { low: Math.min(low, low * MAX_DICE), high: Math.max(high, high * MAX_DICE) };
    case 'penetrate':
      return { low: low - 1, high };
    case 'plain':
    case 'once':
    case undefined:
      return { low, high };
  }
}
