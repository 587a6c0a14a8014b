// Avrae's trailing adv and dis: the first d20 is rolled twice, and the better or worse one kept.
import type { Cut, Expression, Pool } from '../formula.ts';
import { refuse } from './refusal.ts';
import type { Scanner } from './scanner.ts';

export type Edge = 'adv' | 'dis';

export function readEdge(scanner: Scanner): Edge | undefined {
  if (scanner.skip(/^ +adv(?:antage)?(?=$|[ #])/)) return 'adv';
  if (scanner.skip(/^ +dis(?:adv|advantage)?(?=$|[ #])/)) return 'dis';
  return undefined;
}

export function withEdge(expression: Expression, edge: Edge): Expression {
  const cut: Cut = { action: 'keep', end: edge === 'adv' ? 'highest' : 'lowest', count: 1 };
  return (
    doubleFirstD20(expression, cut) ??
    refuse(
      `“${edge}” needs a single d20. With other dice, write something like 2d12k${edge === 'adv' ? 'h' : 'l'}1.`,
    )
  );
}

function doubleFirstD20(expression: Expression, cut: Cut): Expression | undefined {
  switch (expression.kind) {
    case 'pool': {
      if (!isSingleD20(expression)) return undefined;
      const tally = { ...expression.tally, cuts: [cut] };
      return { ...expression, count: { kind: 'constant', value: 2 }, tally };
    }
    case 'arithmetic': {
      const left = doubleFirstD20(expression.left, cut);
      if (left) return { ...expression, left };
      const right = doubleFirstD20(expression.right, cut);
      return right && { ...expression, right };
    }
    case 'call': {
      const argument = doubleFirstD20(expression.argument, cut);
      return argument && { ...expression, argument };
    }
    case 'constant':
    case 'group':
    case 'merged':
      return undefined;
  }
}

function isSingleD20({ count, sides, tally }: Pool): boolean {
  return (
    count.kind === 'constant' &&
    count.value === 1 &&
    sides.kind === 'constant' &&
    sides.value === 20 &&
    tally.cuts.length === 0
  );
}
