// Keeping, dropping and counting: the same for the dice of a pool and the members of a group.
import { includes } from './faces.ts';
import type { Cut, Tally } from './formula.ts';
import { add, compare, roundedDown, whole, ZERO, type Fraction } from './fraction.ts';

export const PLAIN_SUM: Tally = { cuts: [], successes: [], failures: [] };

export function countsSuccesses(tally: Tally): boolean {
  return tally.successes.length > 0;
}

export function countAfter(cuts: readonly Cut[], count: number): number {
  return cuts.reduce(
    (left, cut) =>
      cut.action === 'keep' ? Math.min(left, cut.count) : Math.max(0, left - cut.count),
    count,
  );
}

/** Of equal results the earlier one stays. */
export function survivors<Result extends { readonly value: Fraction }>(
  cuts: readonly Cut[],
  results: readonly Result[],
): readonly Result[] {
  return cuts.reduce((left: readonly Result[], cut: Cut) => {
    const highStay = (cut.action === 'keep') === (cut.end === 'highest');
    return left
      .toSorted((a, b) => (highStay ? compare(b.value, a.value) : compare(a.value, b.value)))
      .slice(0, countAfter([cut], left.length));
  }, results);
}

export function score(
  tally: Tally,
  results: readonly { readonly value: Fraction }[],
  bonus: Fraction = ZERO,
): Fraction {
  if (!countsSuccesses(tally)) return results.reduce((sum, { value }) => add(sum, value), bonus);
  let net = 0;
  for (const { value } of results) {
    const reached = roundedDown(add(value, bonus));
    if (includes(tally.successes, reached)) net++;
    if (includes(tally.failures, reached)) net--;
  }
  return whole(net);
}
