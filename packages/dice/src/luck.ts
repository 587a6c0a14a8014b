export interface Luck {
  total: number;
  expected: number;
  /** The chance that the same dice come to less, with half of the chance that they come to the same. */
  beats: number;
}

/**
 * How some thrown dice did against their exact odds. Adding up the odds die by die would take a long
 * campaign seconds, so it inverts the sum's characteristic function, which is a product of powers.
 */
export function luckOf(dice: readonly { sides: number; face: number }[]): Luck {
  const counts = new Map<number, number>();
  let [total, expected] = [0, 0];
  for (const { sides, face } of dice) {
    counts.set(sides, (counts.get(sides) ?? 0) + 1);
    total += face;
    expected += (sides + 1) / 2;
  }
  // The midpoint rule is exact here, with more points than half the sum's range.
  const [kinds, points] = [[...counts], Math.ceil(expected) - dice.length + 1];
  let sum = 0;
  for (let point = 0.5; point < points; point++) {
    const half = (point * Math.PI) / points / 2;
    let term = Math.sin(2 * half * (total - expected)) / Math.tan(half);
    let bound = 1;
    kinds.forEach(([sides, count]) => {
      const most = 1 / Math.sin(half) / sides;
      term *= (most * Math.sin(sides * half)) ** count;
      bound *= Math.min(1, most) ** count;
    });
    // It only falls from here on.
    if (bound < 1e-20) break;
    sum += term;
  }
  return { total, expected, beats: Math.min(1, Math.max(0, (1 + sum / points) / 2)) };
}
