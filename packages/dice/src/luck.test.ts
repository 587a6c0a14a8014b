import { expect, test } from 'vitest';
import { seededDice } from './index.ts';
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

test.each([1, 2, 3])('luck agrees with adding up the odds die by die (%i)', (seed) => {
  const roll = seededDice(seed);
  const dice = Array.from({ length: 40 * seed }, () => [1, 3, 6, 12, 100][roll(5) - 1]!).map(
    (sides) => ({ sides, face: roll(sides) }),
  );
  let chances = [1];
  for (const { sides } of dice) {
    const next = Array(chances.length + sides).fill(0);
    chances.forEach((chance, sum) => {
      for (let face = 1; face <= sides; face++) next[sum + face] += chance / sides;
    });
    chances = next;
  }
  const { total, beats } = luckOf(dice);
  const below = chances.slice(0, total).reduce((sum, chance) => sum + chance);
  expect(beats).toBeCloseTo(below + chances[total]! / 2, 10);
});
