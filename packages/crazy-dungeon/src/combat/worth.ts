// A yardstick for putting a hero's attacks in order, which tells nothing about the real target.
import { sumOf } from '@dodeca/adventuring/public';
import { contest, highestOf, roll } from '@dodeca/dice';
import { diceIn, oddsOf, type Pool, POOL_DIE } from '../rolls/pool.ts';
import type { Attack } from './attack.ts';

const ORDINARY_DEFENCE = highestOf(2, POOL_DIE);

// Options are listed several times a turn, and heroes have few pools and formulas between them.
const chances: Record<string, number> = {};
const means: Record<string, number> = {};

const chanceToHit = (pool: Pool): number =>
  (chances[`${diceIn(pool)} ${sumOf(pool.modifiers)}`] ??=
    1 - contest(oddsOf(pool), ORDINARY_DEFENCE).lose);

const meanOf = (formula: string): number =>
  (means[formula] ??= (roll(formula, () => 1).total + roll(formula, (sides) => sides).total) / 2);

/**
 * The damage to expect against an ordinary foe. The first attack is used when a plan names none, so
 * a Power or a price in HP, which is for the player to choose, ranks below any plain attack.
 */
export function worthOf(attack: Attack, pool: Pool): number {
  if (attack.barred !== null) return -2;
  if (attack.power || attack.price?.kind === 'blood') return -1;
  return (meanOf(attack.damage) + (attack.bonus?.amount ?? 0)) * chanceToHit(pool);
}
