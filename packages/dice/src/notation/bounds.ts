// Bounds every step of a formula before any die is rolled, and refuses one that could go wrong.
// The bounds may be wider than what can really come up, never narrower.
import type {
  Arithmetic,
  Call,
  Expression,
  Group,
  MergedPools,
  Pool,
  Span,
  Tally,
} from '../formula.ts';
import {
  add,
  call,
  compare,
  operate,
  roundedDown,
  whole,
  ZERO,
  type Fraction,
} from '../fraction.ts';
import { MAX_DICE, MAX_MAGNITUDE } from '../limits.ts';
import { countAfter, countsSuccesses, score, survivors } from '../tally.ts';
import { checkedResults, type Results } from './pool-bounds.ts';
import { refuse, withCommas } from './refusal.ts';

export interface Bounds {
  readonly low: Fraction;
  readonly high: Fraction;
  /** The most dice asked for, before rerolls and explosions. */
  readonly dice: number;
}

export function checkedBounds(expression: Expression): Bounds {
  const bounds = boundsOf(expression);
  if (bounds.dice > MAX_DICE) refuse(`A roll can have at most ${withCommas(MAX_DICE)} dice.`);
  if (Math.max(-roundedDown(bounds.low), roundedDown(bounds.high)) > MAX_MAGNITUDE) {
    refuse('The result could be too large to count.');
  }
  return bounds;
}

function boundsOf(expression: Expression): Bounds {
  switch (expression.kind) {
    case 'constant':
      return around([whole(expression.value)], 0);
    case 'arithmetic':
      return arithmeticBounds(expression);
    case 'call':
      return callBounds(expression);
    case 'pool':
      return poolBounds(expression);
    case 'merged':
      return mergedBounds(expression);
    case 'group':
      return groupBounds(expression);
  }
}

function arithmeticBounds({ operator, left, right }: Arithmetic): Bounds {
  const a = checkedBounds(left);
  const b = checkedBounds(right);
  if ((operator === '/' || operator === '%') && spansZero(b)) refuse('This could divide by zero.');
  const extremes =
    operator === '%'
      ? [ZERO, b.low, b.high]
      : [a.low, a.high].flatMap((x) => [operate(operator, x, b.low), operate(operator, x, b.high)]);
  return around(extremes, a.dice + b.dice);
}

function callBounds({ name, argument }: Call): Bounds {
  const inner = checkedBounds(argument);
  const ends = [call(name, inner.low), call(name, inner.high)];
  return around(spansZero(inner) ? [...ends, ZERO] : ends, inner.dice);
}

function groupBounds({ members, tally }: Group): Bounds {
  const bounds = members.map(checkedBounds);
  const dice = bounds.reduce((sum, member) => sum + member.dice, 0);
  if (countsSuccesses(tally))
    return successBounds(tally, countAfter(tally.cuts, members.length), dice);
  // Raising a member never lowers the total, whatever is kept.
  const totalAt = (end: 'low' | 'high'): Fraction =>
    score(
      tally,
      survivors(
        tally.cuts,
        bounds.map((member) => ({ value: member[end] })),
      ),
    );
  return { low: totalAt('low'), high: totalAt('high'), dice };
}

function poolBounds(pool: Pool): Bounds {
  return talliedBounds(resultsOf(pool), pool.tally, 0);
}

function mergedBounds({ pools, bonus, tally }: MergedPools): Bounds {
  const all = pools.map(resultsOf).reduce((a, b) => ({
    count: { low: a.count.low + b.count.low, high: a.count.high + b.count.high },
    value: { low: Math.min(a.value.low, b.value.low), high: Math.max(a.value.high, b.value.high) },
    dice: a.dice + b.dice,
  }));
  return talliedBounds({ ...all, count: spanAfter(tally, all.count) }, tally, bonus);
}

/** The results that a pool keeps. */
function resultsOf(pool: Pool): Results {
  const count = checkedBounds(pool.count);
  const sides = checkedBounds(pool.sides);
  const results = checkedResults(pool, wholeSpan(count), wholeSpan(sides));
  const dice = results.dice + count.dice + sides.dice;
  return { value: results.value, count: spanAfter(pool.tally, results.count), dice };
}

function talliedBounds({ count, value, dice }: Results, tally: Tally, bonus: number): Bounds {
  if (countsSuccesses(tally)) return successBounds(tally, count.high, dice);
  const sums = [count.low, count.high].flatMap((times) =>
    [value.low, value.high].map((each) => operate('*', whole(times), whole(each))),
  );
  return around(
    sums.map((sum) => add(sum, whole(bonus))),
    dice,
  );
}

function successBounds(tally: Tally, results: number, dice: number): Bounds {
  return around([whole(tally.failures.length > 0 ? -results : 0), whole(results)], dice);
}

function spanAfter({ cuts }: Tally, count: Span): Span {
  return { low: countAfter(cuts, count.low), high: countAfter(cuts, count.high) };
}

function wholeSpan({ low, high }: Bounds): Span {
  return { low: roundedDown(low), high: roundedDown(high) };
}

function spansZero({ low, high }: Bounds): boolean {
  return compare(low, ZERO) <= 0 && compare(high, ZERO) >= 0;
}

function around(values: readonly Fraction[], dice: number): Bounds {
  return {
    low: values.reduce((a, b) => (compare(a, b) <= 0 ? a : b)),
    high: values.reduce((a, b) => (compare(a, b) >= 0 ? a : b)),
    dice,
  };
}
