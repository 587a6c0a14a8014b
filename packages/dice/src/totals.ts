import type { Expression, Formula } from './formula.ts';
import { call, type Fraction, operate, roundedDown, whole } from './fraction.ts';
import { checkedBounds } from './notation/bounds.ts';

const MOST_VALUES = 10_000;

/** Equal values in different terms may both stay, which costs only time. */
const distinct = (values: Fraction[]): Fraction[] => [
  ...new Map(values.map((each) => [`${each.numerator}/${each.denominator}`, each])).values(),
];

function valuesOf(expression: Expression): Fraction[] | null {
  switch (expression.kind) {
    case 'constant':
      return [whole(expression.value)];
    case 'arithmetic': {
      const [left, right] = [valuesOf(expression.left), valuesOf(expression.right)];
      if (!left || !right || left.length * right.length > MOST_VALUES) return null;
      return distinct(left.flatMap((a) => right.map((b) => operate(expression.operator, a, b))));
    }
    case 'call':
      return valuesOf(expression.argument)?.map((each) => call(expression.name, each)) ?? null;
    case 'pool': {
      const { count, sides, reroll, explosion, tally } = expression;
      const isCounted = tally.successes.length + tally.failures.length > 0;
      if (count.kind !== 'constant' || sides.kind !== 'constant') return null;
      if (reroll || explosion || isCounted) return null;
      const bounds = checkedBounds(expression);
      const [low, high] = [roundedDown(bounds.low), roundedDown(bounds.high)];
      if (high - low >= MOST_VALUES) return null;
      return Array.from({ length: high - low + 1 }, (_, index) => whole(low + index));
    }
    case 'group':
    case 'merged':
      return null;
  }
}

/** Every total that it can come to, rising. Null where they are too many, or dice are rolled again. */
export function totalsOf({ expression }: Formula): number[] | null {
  const values = valuesOf(expression);
  return values && [...new Set(values.map(roundedDown))].sort((a, b) => a - b);
}
