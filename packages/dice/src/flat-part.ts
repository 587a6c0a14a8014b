import type { Formula, Pool } from './formula.ts';
import { knownFormula } from './notation/known-formula.ts';
import { asPlainSum } from './plain-sum.ts';

/**
 * The number that a formula adds to its kept faces: 1 for `1d12+1`, 0 for `2d6`. Null when the
 * total is anything but that sum, so that a card never shows parts which do not add up.
 */
export function flatPart(formula: Formula | string): number | null {
  const sum = asPlainSum(knownFormula(formula).expression);
  return sum?.pools.every(isWorthItsFaces) ? sum.flat : null;
}

function isWorthItsFaces(pool: Pool): boolean {
  return (
    pool.count.kind === 'constant' &&
    pool.sides.kind === 'constant' &&
    pool.lowest === 1 &&
    pool.atLeast === undefined &&
    pool.atMost === undefined &&
    pool.explosion?.style !== 'penetrate'
  );
}
