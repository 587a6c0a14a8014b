import { expect, test } from 'vitest';
import { luckOf } from './luck.ts';

const d6 = (...faces: number[]) => faces.map((face) => ({ sides: 6, face }));

test('two dice are set against all 36 ways that they can fall', () => {
  expect(luckOf(d6(6, 4))).toEqual({
    total: 10,
    expected: 7,
    beats: expect.closeTo((30 + 3 / 2) / 36, 12),
  });
  expect(luckOf(d6(1, 1)).beats).toBeCloseTo(0.5 / 36, 12);
});

test('a campaign’s worth of mixed dice that come to their mean beat exactly half', () => {
  const dice = Array.from({ length: 600 }, (_, index) => [
    { sides: 12, face: 6 + (index % 2) },
    { sides: 20, face: 10 + (index % 2) },
  ]);
  expect(luckOf(dice.flat()).beats).toBeCloseTo(0.5, 9);
});
