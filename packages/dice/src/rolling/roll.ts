import type { Dice } from '../dice.ts';
import type { Cut, Expression, Formula, Pool } from '../formula.ts';
import { call, operate, roundedDown, whole, type Fraction } from '../fraction.ts';
import { MAX_DICE } from '../limits.ts';
import { knownFormula } from '../notation/known-formula.ts';
import { score, survivors } from '../tally.ts';
import { rollPool, type Result } from './pool.ts';
import type { RolledDie, Tray } from './tray.ts';

export interface Roll {
  total: number;
  /** Every die, in the order rolled. */
  dice: RolledDie[];
}

/** A string must be a good formula, or this throws. Put typed text through `parseFormula`. */
export function roll(formula: Formula | string, dice: Dice): Roll {
  const { expression, mostDice } = knownFormula(formula);
  const tray: Tray = { source: dice, dice: [], spare: MAX_DICE - mostDice };
  return { total: roundedDown(evaluate(expression, tray)), dice: tray.dice };
}

function evaluate(expression: Expression, tray: Tray): Fraction {
  switch (expression.kind) {
    case 'constant':
      return whole(expression.value);
    case 'arithmetic': {
      const { operator, left, right } = expression;
      return operate(operator, evaluate(left, tray), evaluate(right, tray));
    }
    case 'call':
      return call(expression.name, evaluate(expression.argument, tray));
    case 'pool':
      return score(expression.tally, keptOfPool(expression, tray));
    case 'group': {
      const results = expression.members.map((member) => rollMember(member, tray));
      return score(expression.tally, keep(expression.tally.cuts, results));
    }
    case 'merged': {
      const { pools, tally, bonus } = expression;
      const results = pools.flatMap((pool) => keptOfPool(pool, tray));
      return score(tally, keep(tally.cuts, results), whole(bonus));
    }
  }
}

function keptOfPool(pool: Pool, tray: Tray): readonly Result[] {
  const count = roundedDown(evaluate(pool.count, tray));
  const sides = roundedDown(evaluate(pool.sides, tray));
  return keep(pool.tally.cuts, rollPool(pool, count, sides, tray));
}

function rollMember(member: Expression, tray: Tray): Result {
  const first = tray.dice.length;
  const value = evaluate(member, tray);
  return { value, dice: tray.dice.slice(first) };
}

/** Gives the results that survive the cuts, and marks the dice of the others as dropped. */
function keep(cuts: readonly Cut[], results: readonly Result[]): readonly Result[] {
  if (cuts.length === 0) return results;
  const kept = new Set(survivors(cuts, results));
  for (const result of results) {
    if (!kept.has(result)) for (const die of result.dice) die.kept = false;
  }
  return results.filter((result) => kept.has(result));
}
