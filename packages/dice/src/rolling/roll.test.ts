import { describe, expect, test } from 'vitest';
import { roll, seededDice, type Roll } from '../index.ts';

/** Rolls with exactly these faces, and fails if any is missing, left over or not on its die. */
function rolled(formula: string, faces: readonly number[]): Roll {
  const left = [...faces];
  const result = roll(formula, (sides) => {
    const face = left.shift();
    if (face === undefined || face > sides) throw new Error(`No face for a d${String(sides)}.`);
    return face;
  });
  expect(left).toEqual([]);
  return result;
}

const TOTALS: Record<string, [formula: string, faces: number[], total: number][]> = {
  dice: [
    ['7', [], 7],
    ['d12', [9], 9],
    ['0d8+2', [], 2],
    ['2d4+1-d6', [3, 4, 2], 6],
    ['2d%', [100, 1], 101],
    ['3dF', [1, 2, 1], -2],
    ['(1d4)d8', [2, 7, 8], 15],
    ['2d(1d4*2)', [3, 6, 5], 11],
    ['[[1d4]]d6', [1, 6], 6],
  ],
  arithmetic: [
    ['2+1d6*3', [4], 14],
    ['(2+1d6)*3', [4], 18],
    ['9-1d4-2', [3], 4],
    ['-1d4*0', [3], 0],
    ['1d8/2*2', [7], 6],
    ['(1d4-4)/2', [1], -2],
    ['1d8/-2', [7], -4],
    ['1d12%5', [12], 2],
    ['1d6*1.5', [3], 4],
    ['ceil(1d8/2)', [5], 3],
    ['ceil(1d8//2)', [5], 2],
    ['ceil(1d1/10*3*10)', [1], 3],
    ['floor(1d6/2+1d6/2)', [3, 5], 4],
    ['round(1d8/4)+round(1d8/4)', [5, 6], 3],
    ['abs(1d4-1d8)', [1, 6], 5],
    ['max(1d4-2,0)', [1], 0],
    ['min(2d6,1d12)', [3, 4, 9], 7],
  ],
  'keeping and dropping': [
    ['3d12kh', [4, 11, 7], 11],
    ['3d12k2', [4, 11, 7], 18],
    ['3d12kl', [4, 11, 7], 4],
    ['3d12d1', [4, 11, 7], 18],
    ['3d12ph1', [4, 11, 7], 11],
    ['3d12dh1dl1', [4, 11, 7], 7],
    ['2d12k5', [4, 11], 15],
    ['2d12dl5', [4, 11], 0],
    ['3d12sd', [4, 11, 7], 22],
    ['1d4+d20 adv', [2, 5, 17], 19],
    ['d20-1 dis', [5, 17], 4],
  ],
  rerolls: [
    ['1d8r', [1, 1, 5], 5],
    ['1d8r1r3', [3, 1, 2], 2],
    ['1d8rr<3', [2, 3], 3],
    ['1d8r<=3', [3, 4], 4],
    ['1d8ro1', [1, 1], 1],
    ['1d4ro<9', [4, 2], 2],
    ['1dFr=-1', [1, 3], 1],
  ],
  explosions: [
    ['2d4!', [4, 4, 1, 2], 11],
    ['1d8x>6', [7, 8, 6], 21],
    ['1d8e1e2', [1, 2, 8], 11],
    ['1d4xo', [4, 4], 8],
    ['1d4!p', [4, 4, 1], 7],
    ['2d4!kh1', [4, 3, 2], 4],
    ['2d4!!kh1', [4, 3, 2], 7],
    ['1d4!r1', [4, 1, 2], 6],
  ],
  'minimum and maximum': [
    ['2d8min3', [1, 5], 8],
    ['2d8mi3ma6', [1, 8], 9],
  ],
  successes: [
    ['3d12>9', [9, 10, 12], 2],
    ['3d12 >= 9', [9, 10, 12], 3],
    ['3d12≤9', [9, 10, 12], 1],
    ['3d12=10', [9, 10, 12], 1],
    ['3d12cs', [12, 10, 12], 2],
    ['3d12>9f1', [1, 1, 12], -1],
    ['2d6!cs>4', [6, 5, 2], 2],
    ['3d12kl2>9', [9, 10, 12], 1],
  ],
  groups: [
    ['{1d6,1d8}', [2, 3], 5],
    ['{2d6,1d12+1}kh1', [4, 4, 8], 9],
    ['(1d4,3)kl1', [4], 3],
    ['{2d6,1d12,9}>8', [4, 4, 12], 2],
    ['{2d6+1d12+1}kh2', [2, 5, 4], 10],
    ['{3d12+2}>=10', [7, 8, 12], 2],
  ],
};

describe.each(Object.entries(TOTALS))('%s', (_, cases) => {
  test.each(cases)('%s with %j is %d', (formula, faces, total) => {
    expect(rolled(formula, faces).total).toBe(total);
  });
});

describe('the dice of a roll', () => {
  test('are listed as they fell, with rerolled and dropped ones marked', () => {
    expect(rolled('2d6r1kh1+1d4', [1, 3, 5, 2]).dice).toEqual([
      { sides: 6, face: 1, kept: false },
      { sides: 6, face: 3, kept: false },
      { sides: 6, face: 5, kept: true },
      { sides: 4, face: 2, kept: true },
    ]);
  });

  test.each([
    ['2d12kh', [8, 8], [true, false]],
    ['2d12dh', [8, 8], [true, false]],
    ['2d4!!kl', [4, 1, 3], [false, false, true]],
    ['{2d6,1d12}kh', [1, 2, 9], [false, false, true]],
  ])('%s with %j keeps %j', (formula, faces, kept) => {
    expect(rolled(formula, faces).dice.map((die) => die.kept)).toEqual(kept);
  });
});

describe('at the limit of dice', () => {
  test('explosions stop, and the rest of the formula is still rolled', () => {
    const { total, dice } = roll('1d6!+2d4', (sides) => sides);
    expect(dice).toHaveLength(1000);
    expect(total).toBe(998 * 6 + 2 * 4);
  });

  test('rerolls still end on a face that stands', () => {
    const { total, dice } = roll('1d8r<4', () => 1);
    expect(dice).toHaveLength(1000);
    expect(total).toBe(4);
  });

  test('every face that stands can still come up', () => {
    const { dice } = roll('1000d6r2r5', seededDice(3));
    expect(new Set(dice.map((die) => die.face))).toEqual(new Set([1, 3, 4, 6]));
  });
});

test('a bad formula given as a string throws, with the reason', () => {
  expect(() => roll('3d', seededDice(1))).toThrow(/how many sides/);
});
