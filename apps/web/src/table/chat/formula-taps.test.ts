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
  ['1d20+2 adv climb', 4, '1d20+1d4+2 adv climb'],
  ['1d6 # was 1d8', 6, '2d6 # was 1d8'],
  ['(1+1d6+2)*2', 6, '(1+1d6+2)*2+1d6'],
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

test.each([
  ['1d20 adv', '1d20+1 adv'],
  ['1d20 climb', '1d20+1 climb'],
  ['1d20 + 2 Advantage from above', '1d20+3 adv from above'],
  ['1d20−2 # was +5', '1d20-1 # was +5'],
  ['1d20 Goblin 2', '1d20+1 Goblin 2'],
])('one more on %j goes to the dice, not to the words after them', (formula, expected) => {
  expect(withBonus(formula, 1)).toBe(expected);
});

test('the fields that a formula names stay as they were typed', () => {
  expect(withBonus('1d20 + @Dex adv # to hide', 1)).toBe('1d20+@Dex+1 adv # to hide');
  expect(withDie('@body d6 + @hp.max - 2', 4)).toBe('@body d6+@hp.max+1d4-2');
});
