import { only } from '../faces.ts';
import type { Span } from '../formula.ts';
import { refuse } from './refusal.ts';
import type { Scanner } from './scanner.ts';

export const COMPARISON = /^ *(?:[<>=]=?|[≤≥])/;

// Not Infinity, which JSON cannot hold.
const UNBOUNDED = Number.MAX_SAFE_INTEGER;

/** Reads `>4`, `<=2`, `=6` or a bare `6` as the values that match, if one comes next. */
export function readComparison(scanner: Scanner): Span | undefined {
  const sign = scanner.take(COMPARISON);
  if (sign === undefined) {
    const value = scanner.takeInteger();
    return value === undefined ? undefined : only(value);
  }
  const target = scanner.takeInteger(/^ *-?\d+/) ?? refuse(`“${sign}” needs a number after it.`);
  switch (sign) {
    case '<':
      return { low: -UNBOUNDED, high: target - 1 };
    case '<=':
    case '≤':
      return { low: -UNBOUNDED, high: target };
    case '>':
      return { low: target + 1, high: UNBOUNDED };
    case '>=':
    case '≥':
      return { low: target, high: UNBOUNDED };
    default:
      return only(target);
  }
}
