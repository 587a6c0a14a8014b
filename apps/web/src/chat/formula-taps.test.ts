import { expect, test } from 'vitest';
import { withBonus, withDie } from './formula-taps.ts';

test.each([
  ['', 6, '1d6'],
  ['1d6', 6, '2d6'],
  ['d6+2', 6, '2d6+2'],
  ['1d100', 10, '1d100+1d10'],
  ['1d20-1', 4, '1d20+1d4-1'],
  ['4d6kh3', 6, '4d6kh3+1d6'],
  ['3', 8, '1d8+3'],
])('%j with a d%i more is %s', (formula, sides, expected) => {
  expect(withDie(formula, sides)).toBe(expected);
});

test('the bonus goes up and down through nothing', () => {
  expect([
    withBonus('2d6', 1),
    withBonus('2d6+1', -1),
    withBonus('2d6', -1),
    withBonus('', 1),
  ]).toEqual(['2d6+1', '2d6', '2d6-1', '1']);
});
