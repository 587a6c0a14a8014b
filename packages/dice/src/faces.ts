// Sets of faces, held as spans so that a million-sided die costs no more than a d6.
import type { Explosion, Pool, Span } from './formula.ts';

export function only(value: number): Span {
  return { low: value, high: value };
}

export function sizeOf(span: Span): number {
  return span.high - span.low + 1;
}

export function includes(spans: readonly Span[], value: number): boolean {
  return spans.some(({ low, high }) => low <= value && value <= high);
}

export function without(spans: readonly Span[], removed: readonly Span[]): readonly Span[] {
  return removed.reduce(
    (left: readonly Span[], gap: Span) =>
      left
        .flatMap(({ low, high }) => [
          { low, high: Math.min(high, gap.low - 1) },
          { low: Math.max(low, gap.high + 1), high },
        ])
        .filter((span) => sizeOf(span) > 0),
    spans,
  );
}

/** The values that a die can still show when its rerolls are over, in rising order. */
export function standingValues({ lowest, reroll }: Pool, sides: number): readonly Span[] {
  const all = [{ low: lowest, high: lowest + sides - 1 }];
  return reroll && !reroll.once ? without(all, reroll.on) : all;
}

export function explodingValues({ on }: Explosion, highest: number): readonly Span[] {
  return on.length > 0 ? on : [only(highest)];
}
