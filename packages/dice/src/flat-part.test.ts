import { expect, test } from 'vitest';
import { flatPart } from './flat-part.ts';

test.each([
  ['1d12+1', 1],
  ['2d6', 0],
  ['5', 5],
  ['1d4-2', -2],
  ['-1+(1d6+4)-(2-1)+1d8', 2],
  ['3d12kh1+2', 2],
  ['2d6!+1', 1],
])('%s adds %d to its dice', (formula, flat) => {
  expect(flatPart(formula)).toBe(flat);
});

test.each(['1d6*2', '1d6/2+1', '1d8-1d4', '3d12>9+1', '2dF+1', '2d6min2', '(1d4)d6', '{d4,d6}kh'])(
  '%s is not its faces plus a number',
  (formula) => {
    expect(flatPart(formula)).toBeNull();
  },
);
