// Exact odds for the highest or the sum of some dice, alone or against someone else's.

/** `chances[i]` is the chance of the result `least + i`. */
export interface Odds {
  readonly least: number;
  readonly chances: readonly number[];
}

export interface Contest {
  readonly win: number;
  readonly tie: number;
  readonly lose: number;
}

/** The highest of `count` dice. With no dice to roll the result is always 0. */
export function highestOf(count: number, sides: number): Odds {
  if (count <= 0) return { least: 0, chances: [1] };
  const allAtMost = (face: number): number => (face / sides) ** count;
  return {
    least: 1,
    chances: Array.from({ length: sides }, (_, below) => allAtMost(below + 1) - allAtMost(below)),
  };
}

export function sumOfDice(count: number, sides: number): Odds {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const before = chances;
    chances = Array.from({ length: before.length + sides - 1 }, (_, index) =>
      before
        .slice(Math.max(0, index - sides + 1), index + 1)
        .reduce((sum, each) => sum + each / sides, 0),
    );
  }
  return { least: count, chances };
}

export function shifted(odds: Odds, by: number): Odds {
  return { least: odds.least + by, chances: odds.chances };
}

/** The chance of beating the target. Equalling it is not enough. */
export function chanceAbove(odds: Odds, target: number): number {
  return expected(odds, (result) => Number(result > target));
}

/** The chances that `a` comes out higher than, equal to and lower than `b`. */
export function contest(a: Odds, b: Odds): Contest {
  return {
    win: expected(b, (theirs) => chanceAbove(a, theirs)),
    tie: expected(a, (ours) => b.chances[ours - b.least] ?? 0),
    lose: expected(a, (ours) => chanceAbove(b, ours)),
  };
}

function expected({ least, chances }: Odds, worth: (result: number) => number): number {
  let sum = 0;
  let all = 0;
  for (const [index, chance] of chances.entries()) {
    sum += chance * worth(least + index);
    all += chance;
  }
  // `all` is 1 give or take rounding; dividing by it makes a certainty exactly 1.
  return sum / all;
}
