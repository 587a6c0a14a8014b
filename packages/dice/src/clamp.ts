import type { Pool } from './formula.ts';

/** What a die counts as under its pool's `min` and `max`. */
export function clamp({ atLeast = -Infinity, atMost = Infinity }: Pool, value: number): number {
  return Math.min(Math.max(value, atLeast), atMost);
}
