// Says how a formula was understood, since other tabletops read some of the same notation otherwise.

import type {
  Arithmetic,
  Explosion,
  Expression,
  Formula,
  FunctionName,
  Operator,
  Pool,
  Span,
  Tally,
} from './formula.ts';
import { MAX_SIDES } from './limits.ts';

const SIGNS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '÷', '%': 'modulo' };
const CALLS: Record<FunctionName, string> = {
  floor: 'rounded down',
  ceil: 'rounded up',
  round: 'rounded',
  abs: 'without its sign',
};
const EXPLOSIONS: Record<Explosion['style'], string> = {
  plain: '',
  once: ' once',
  compound: ' into one die',
  penetrate: ', with 1 off each added die',
};

function spanWords({ low, high }: Span): string {
  if (low === high) return `${low}s`;
  if (low <= -MAX_SIDES) return `${high} or less`;
  return high >= MAX_SIDES ? `${low} or more` : `${low} to ${high}`;
}

const faces = (spans: readonly Span[], lowest = -Infinity): string =>
  spans
    .map(({ low, high }) => spanWords({ low: high === lowest ? high : low, high }))
    .join(' and ');

const tallyClauses = ({ cuts, successes, failures }: Tally): string[] => [
  ...cuts.map(
    ({ action, end, count }) =>
      `${action === 'keep' ? 'keeping' : 'dropping'} the ${end}${count === 1 ? '' : ` ${count}`}`,
  ),
  ...(successes.length > 0 ? [`counting ${faces(successes)}`] : []),
  ...(failures.length > 0 ? [`less one for ${faces(failures)}`] : []),
];

const withClauses = (subject: string, clauses: string[]): string =>
  clauses.length > 0 ? `${subject} (${clauses.join(', ')})` : subject;

const bracketed = (expression: Expression): string =>
  expression.kind === 'constant' ? wordsFor(expression) : `(${wordsFor(expression)})`;

function poolWords(pool: Pool): string {
  const { count, sides, lowest, reroll, explosion, atLeast, atMost, tally } = pool;
  const exploding = explosion?.on.length ? faces(explosion.on) : 'the highest face';
  const clauses = [
    reroll && `rerolling ${faces(reroll.on, lowest)}${reroll.once ? ' once' : ''}`,
    explosion && `exploding on ${exploding}${EXPLOSIONS[explosion.style]}`,
    atLeast !== undefined && `each at least ${atLeast}`,
    atMost !== undefined && `each at most ${atMost}`,
  ].filter((clause) => typeof clause === 'string');
  const dice = `${bracketed(count)}d${lowest < 0 ? 'F' : bracketed(sides)}`;
  return withClauses(dice, [...clauses, ...tallyClauses(tally)]);
}

const isSum = (operator: Operator): boolean => operator === '+' || operator === '-';

function arithmeticWords({ operator, left, right }: Arithmetic): string {
  const side = (part: Expression, isRight: boolean): string =>
    part.kind === 'arithmetic' &&
    (isSum(part.operator) ? isRight || !isSum(operator) : isRight && !isSum(operator))
      ? bracketed(part)
      : wordsFor(part);
  return `${side(left, false)} ${SIGNS[operator]} ${side(right, true)}`;
}

function wordsFor(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value).replace('-', '−');
    case 'arithmetic':
      return arithmeticWords(expression);
    case 'call':
      return `(${wordsFor(expression.argument)}, ${CALLS[expression.name]})`;
    case 'pool':
      return poolWords(expression);
    case 'group':
      return withClauses(
        `the totals of ${expression.members.map(wordsFor).join(' and ')}`,
        tallyClauses(expression.tally),
      );
    case 'merged': {
      const { pools, bonus, tally } = expression;
      const each = tally.successes.length > 0 ? ' on each' : '';
      const extra = bonus === 0 ? '' : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}${each}`;
      return withClauses(
        `the dice of ${pools.map(poolWords).join(' and ')}${extra}`,
        tallyClauses(tally),
      );
    }
  }
}

/** Such as "4d6 (rerolling 1s once, dropping the lowest) + 2". */
export const readOut = ({ expression }: Formula): string => wordsFor(expression);
