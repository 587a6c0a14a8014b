import type { Filler } from './filler.ts';

export type Edge = 'adv' | 'dis';

/** The formula with advantage or disadvantage. Null where it has no single d20, or has one of them already. */
export function withEdge(filler: Filler, written: string, edge: Edge): string | null {
  const filled = filler.fill(written);
  if (!filled.ok) return null;
  const { comment } = filled.formula;
  const sum = comment ? written.slice(0, written.lastIndexOf(comment)) : written;
  const edged = `${sum.replace(/[\s#]+$/, '')} ${edge}${comment && ` # ${comment}`}`;
  return filler.fill(edged).ok ? edged : null;
}
