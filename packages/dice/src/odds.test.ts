import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceAbove, contest, highestOf, shifted, type Odds } from './odds.ts';

const RUNS = { seed: 12, numRuns: 100 };

interface Side {
  count: number;
  sides: number;
  bonus: number;
}

const side = (mostSides: number): fc.Arbitrary<Side> =>
  fc.record({
    count: fc.integer({ min: 0, max: 3 }),
    sides: fc.integer({ min: 1, max: mostSides }),
    bonus: fc.integer({ min: -4, max: 4 }),
  });

const oddsOf = ({ count, sides, bonus }: Side): Odds => shifted(highestOf(count, sides), bonus);

/** The result of every way in which the dice can fall. */
function everyResult({ count, sides, bonus }: Side): number[] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  let highest = [0];
  for (let i = 0; i < count; i++) {
    highest = highest.flatMap((best) => faces.map((face) => Math.max(best, face)));
  }
  return highest.map((best) => best + bonus);
}

function share(values: readonly number[], matches: (value: number) => boolean): number {
  return values.filter(matches).length / values.length;
}

test('two d12 beat a 6 three times in four', () => {
  expect(chanceAbove(highestOf(2, 12), 6)).toBeCloseTo(0.75, 12);
});

test('no dice always come to 0', () => {
  expect(contest(highestOf(0, 12), highestOf(0, 12))).toEqual({ win: 0, tie: 1, lose: 0 });
  expect(chanceAbove(shifted(highestOf(0, 12), 2), 1)).toBe(1);
  expect(chanceAbove(shifted(highestOf(0, 12), 2), 2)).toBe(0);
});

test('a certain win is exactly 1', () => {
  expect(contest(shifted(highestOf(7, 12), 12), highestOf(5, 12)).win).toBe(1);
});

test('the chance of beating a target agrees with counting every fall', () => {
  const agrees = fc.property(side(12), fc.integer({ min: -6, max: 18 }), (pool, target) => {
    const counted = share(everyResult(pool), (result) => result > target);
    expect(chanceAbove(oddsOf(pool), target)).toBeCloseTo(counted, 12);
  });
  fc.assert(agrees, RUNS);
});

test('a contest agrees with counting every pair of falls', () => {
  const agrees = fc.property(side(6), side(6), (a, b) => {
    const theirs = everyResult(b);
    const margins = everyResult(a).flatMap((ours) => theirs.map((result) => ours - result));
    const { win, tie, lose } = contest(oddsOf(a), oddsOf(b));
    expect(win).toBeCloseTo(
      share(margins, (margin) => margin > 0),
      12,
    );
    expect(tie).toBeCloseTo(
      share(margins, (margin) => margin === 0),
      12,
    );
    expect(lose).toBeCloseTo(
      share(margins, (margin) => margin < 0),
      12,
    );
  });
  fc.assert(agrees, RUNS);
});
