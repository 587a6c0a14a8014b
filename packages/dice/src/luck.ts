import { chanceAbove, type Odds } from './odds.ts';

/** Chances smaller than this are dropped from the ends, or a long campaign's sums would be slow. */
const NEGLIGIBLE = 1e-15;

function withDie({ least, chances }: Odds, sides: number): Odds {
  const next: number[] = [];
  let window = 0;
  for (let index = 0; index < chances.length + sides - 1; index++) {
    window += (chances[index] ?? 0) - (chances[index - sides] ?? 0);
    next.push(window / sides);
  }
  const first = next.findIndex((chance) => chance > NEGLIGIBLE);
  const last = next.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { least: least + 1 + first, chances: next.slice(first, last + 1) };
}

export interface Luck {
  total: number;
  expected: number;
  /** The chance that the same dice come to less, with half of the chance that they come to the same. */
  beats: number;
}

/** How some thrown dice did against their exact odds. */
export function luckOf(dice: readonly { sides: number; face: number }[]): Luck {
  const total = dice.reduce((sum, { face }) => sum + face, 0);
  const odds = dice.reduce<Odds>((sum, { sides }) => withDie(sum, sides), {
    least: 0,
    chances: [1],
  });
  const beats = 1 - (chanceAbove(odds, total) + chanceAbove(odds, total - 1)) / 2;
  return { total, expected: dice.reduce((sum, { sides }) => sum + (sides + 1) / 2, 0), beats };
}
