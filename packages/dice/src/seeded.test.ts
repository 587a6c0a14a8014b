import { expect, test } from 'vitest';
import { seededDice } from './seeded.ts';

const SAMPLES = 30_000;

function facesOf(seed: number): number[] {
  const dice = seededDice(seed);
  return Array.from({ length: 20 }, () => dice(12));
}

/** Pearson's chi-squared test, allowing five standard deviations. */
function expectEven(outcomes: number, draw: (sample: number) => number): void {
  const counts = new Array<number>(outcomes).fill(0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const index = draw(sample) - 1;
    counts[index] = (counts[index] ?? NaN) + 1;
  }
  const even = SAMPLES / outcomes;
  const chiSquared = counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  expect(chiSquared).toBeLessThan(outcomes - 1 + 5 * Math.sqrt(2 * (outcomes - 1)));
}

const pair = (first: number, second: number): number => (first - 1) * 12 + second;

test('a seed always gives the same faces', () => {
  expect(facesOf(7)).toEqual(facesOf(7));
  expect(facesOf(-0)).toEqual(facesOf(0));
});

test('negative, fractional and very large seeds all differ', () => {
  const seeds = [0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, 2 ** 52];
  expect(new Set(seeds.map((seed) => facesOf(seed).join())).size).toBe(seeds.length);
});

test('one face says nothing about the next', () => {
  const dice = seededDice(1);
  expectEven(144, () => pair(dice(12), dice(12)));
});

test('the first face of one seed says nothing about that of its neighbour', () => {
  expectEven(144, (i) => pair(seededDice(2 * i)(12), seededDice(2 * i + 1)(12)));
});

test('a die whose sides do not divide the generator’s range is still fair', () => {
  const dice = seededDice(2);
  expectEven(3, () => Math.ceil(dice(3 * 2 ** 30) / 2 ** 30));
});

test.each([0, -1, 1.5, NaN, 2 ** 33])('a die of %d sides throws', (sides) => {
  expect(() => seededDice(1)(sides)).toThrow(RangeError);
});
