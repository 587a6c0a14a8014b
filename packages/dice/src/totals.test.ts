import { expect, test } from 'vitest';
import { knownFormula } from './notation/known-formula.ts';
import { totalsOf } from './totals.ts';

test.each([
  ['2d3', [2, 3, 4, 5, 6]],
  ['1d2*10+1d2', [11, 12, 21, 22]],
  ['3d4kh1-2', [-1, 0, 1, 2]],
  ['ceil(1d6/2)', [1, 2, 3]],
  ['1d6!', null],
  ['1d1000000', null],
])('the totals of %s', (text, totals) => expect(totalsOf(knownFormula(text))).toEqual(totals));
