import { expect, test } from 'vitest';
import { barsOf, marginOf, percent, roundAt, verdictOf } from './reading.ts';

test('the margin is Wilson’s, and leaves room for doubt when every run was won', () => {
  expect(marginOf(81, 100).low).toBeCloseTo(0.7222, 3);
  expect(marginOf(81, 100).high).toBeCloseTo(0.8749, 3);
  expect(marginOf(500, 500).low).toBeCloseTo(0.9924, 3);
});

test('only a certainty reads as 0% or 100%', () => {
  expect([0, 0.002, 0.5, 0.998, 1].map(percent)).toEqual(['0%', '1%', '50%', '99%', '100%']);
});

test.each([
  [100, 0, 95, 'An easy fight'],
  [95, 5, 40, 'A fair fight'],
  [75, 25, 10, 'A hard fight'],
  [50, 50, 5, 'A toss-up'],
  [20, 80, 0, 'Deadly'],
  [2, 98, 0, 'Hopeless'],
  [2, 8, 0, 'A stalemate'],
])('%i wins to %i, %i of them clean: %s', (party, foes, cleanWins, title) => {
  const report = { runs: 100, wins: { party, foes }, cleanWins };
  expect(verdictOf({ ...report, lengths: [], creatures: [], assumptions: [] }).title).toBe(title);
});

test('a thin tail of long fights shares the last bar', () => {
  const lengths = [0, 100, 200, 100, 50, 47, 1, 0, 0, 0, 0, 0, 0, 0, 2];
  expect(roundAt(lengths, 0.5)).toBe(3);
  expect(barsOf(lengths).at(-1)).toEqual({ label: '6+', count: 50 });
});

test('long fights are binned, and no run is lost', () => {
  const bars = barsOf(Array.from({ length: 100 }, () => 5));
  expect(bars[0]).toEqual({ label: '1–9', count: 45 });
  expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(500);
});
