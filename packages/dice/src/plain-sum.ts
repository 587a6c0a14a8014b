import type { Expression, Pool } from './formula.ts';
import { countsSuccesses } from './tally.ts';

export interface PlainSum {
  readonly pools: readonly Pool[];
  readonly flat: number;
}

/** The expression as added dice and one number, or null if it does anything more. */
export function asPlainSum(expression: Expression): PlainSum | null {
  switch (expression.kind) {
    case 'constant':
      return { pools: [], flat: expression.value };
    case 'pool':
      return countsSuccesses(expression.tally) ? null : { pools: [expression], flat: 0 };
    case 'arithmetic': {
      const left = asPlainSum(expression.left);
      const right = asPlainSum(expression.right);
      if (!left || !right) return null;
      if (expression.operator === '+') {
        return { pools: [...left.pools, ...right.pools], flat: left.flat + right.flat };
      }
      const subtractsNumber = expression.operator === '-' && right.pools.length === 0;
      return subtractsNumber ? { pools: left.pools, flat: left.flat - right.flat } : null;
    }
    case 'call':
    case 'group':
    case 'merged':
      return null;
  }
}
