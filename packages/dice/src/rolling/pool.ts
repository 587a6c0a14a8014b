// Rolls a pool die by die: each finishes its rerolls and explosions before the next is thrown.
import { clamp } from '../clamp.ts';
import { explodingValues, includes, sizeOf, standingValues } from '../faces.ts';
import type { Pool } from '../formula.ts';
import { type Fraction, whole } from '../fraction.ts';
import { claimSpareDie, type RolledDie, throwDie, type Tray } from './tray.ts';

/** Something that a tally keeps or drops whole, and the dice that made it. */
export interface Result {
  readonly value: Fraction;
  readonly dice: readonly RolledDie[];
}

export function rollPool(pool: Pool, count: number, sides: number, tray: Tray): Result[] {
  const style = pool.explosion?.style;
  const results: Result[] = [];
  for (let i = 0; i < count; i++) {
    const chain = rollChain(pool, sides, tray);
    if (style === 'compound') {
      const sum = chain.reduce((total, die) => total + valueOf(pool, die), 0);
      results.push({ value: whole(clamp(pool, sum)), dice: chain });
      continue;
    }
    for (const die of chain) {
      const penalty = style === 'penetrate' && die !== chain[0] ? 1 : 0;
      results.push({ value: whole(clamp(pool, valueOf(pool, die) - penalty)), dice: [die] });
    }
  }
  return results;
}

/** One die and those that it explodes into. */
function rollChain(pool: Pool, sides: number, tray: Tray): RolledDie[] {
  let die = rollUntilItStands(pool, sides, tray);
  const chain = [die];
  if (!pool.explosion) return chain;
  const exploding = explodingValues(pool.explosion, pool.lowest + sides - 1);
  while (includes(exploding, valueOf(pool, die)) && claimSpareDie(tray)) {
    die = rollUntilItStands(pool, sides, tray);
    chain.push(die);
    if (pool.explosion.style === 'once') break;
  }
  return chain;
}

function rollUntilItStands(pool: Pool, sides: number, tray: Tray): RolledDie {
  let die = throwDie(tray, sides, pool.lowest < 0);
  while (pool.reroll && includes(pool.reroll.on, valueOf(pool, die))) {
    if (!claimSpareDie(tray)) {
      die.face = standingFace(pool, sides, tray);
      break;
    }
    die.kept = false;
    die = throwDie(tray, sides, pool.lowest < 0);
    if (pool.reroll.once) break;
  }
  return die;
}

/** With no room to list more rerolls, one draw among the faces that stand has the same odds. */
function standingFace(pool: Pool, sides: number, tray: Tray): number {
  const standing = standingValues(pool, sides);
  let place = tray.source(standing.reduce((faces, span) => faces + sizeOf(span), 0));
  for (const span of standing) {
    if (place <= sizeOf(span)) return span.low - pool.lowest + place;
    place -= sizeOf(span);
  }
  throw new RangeError('The source of dice gave a face that the die does not have.');
}

function valueOf(pool: Pool, die: RolledDie): number {
  return pool.lowest + die.face - 1;
}
