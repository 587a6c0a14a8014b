// Exact arithmetic. In floating point, ceil(1d1 / 10 * 3 * 10) would come to 4.
import type { FunctionName, Operator } from './formula.ts';

/** The denominator is positive. Formulas are too short for reducing to be worth its cost. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function whole(value: number | bigint): Fraction {
  return { numerator: BigInt(value), denominator: 1n };
}

export const ZERO: Fraction = whole(0);
const HALF: Fraction = { numerator: 1n, denominator: 2n };

export function roundedDown(value: Fraction): number {
  return Number(floor(value).numerator);
}

/** Negative, zero or positive, as `sort` wants. */
export function compare(a: Fraction, b: Fraction): number {
  return Number(a.numerator * b.denominator - b.numerator * a.denominator);
}

export function operate(operator: Operator, a: Fraction, b: Fraction): Fraction {
  switch (operator) {
    case '+':
      return add(a, b);
    case '-':
      return add(a, negate(b));
    case '*':
      return { numerator: a.numerator * b.numerator, denominator: a.denominator * b.denominator };
    case '/':
      return divide(a, b);
    case '%':
      return operate('-', a, operate('*', b, floor(divide(a, b))));
  }
}

export function call(name: FunctionName, value: Fraction): Fraction {
  switch (name) {
    case 'floor':
      return floor(value);
    case 'ceil':
      return negate(floor(negate(value)));
    case 'round':
      return floor(add(value, HALF));
    case 'abs':
      return value.numerator < 0n ? negate(value) : value;
  }
}

export function add(a: Fraction, b: Fraction): Fraction {
  if (a.denominator === b.denominator) {
    return { numerator: a.numerator + b.numerator, denominator: a.denominator };
  }
  return {
    numerator: a.numerator * b.denominator + b.numerator * a.denominator,
    denominator: a.denominator * b.denominator,
  };
}

function negate({ numerator, denominator }: Fraction): Fraction {
  return { numerator: -numerator, denominator };
}

function divide(a: Fraction, b: Fraction): Fraction {
  if (b.numerator < 0n) return divide(negate(a), negate(b));
  return { numerator: a.numerator * b.denominator, denominator: a.denominator * b.numerator };
}

function floor(value: Fraction): Fraction {
  const { numerator, denominator } = value;
  if (denominator === 1n) return value;
  // BigInt division rounds towards zero, which is up for a negative number.
  return whole(numerator / denominator - (numerator % denominator < 0n ? 1n : 0n));
}
