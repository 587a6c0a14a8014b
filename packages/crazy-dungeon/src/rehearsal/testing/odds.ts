// Exact odds by enumeration. It shares no code with the rules, so that it can check them.

/** The chance of each result. */
export type Odds = Map<number, number>;

export const sure = (result: number): Odds => new Map([[result, 1]]);

export function given(odds: Odds, next: (result: number) => Odds | number): Odds {
  const all: Odds = new Map();
  for (const [result, chance] of odds) {
    const following = next(result);
    for (const [end, share] of typeof following === 'number' ? sure(following) : following) {
      all.set(end, (all.get(end) ?? 0) + chance * share);
    }
  }
  return all;
}

export const sum = (...parts: (Odds | number)[]): Odds =>
  parts.reduce<Odds>(
    (total, part) =>
      given(total, (a) => given(typeof part === 'number' ? sure(part) : part, (b) => a + b)),
    sure(0),
  );

export const d = (sides: number): Odds =>
  new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));

export const times = (count: number, odds: Odds): Odds => sum(...Array<Odds>(count).fill(odds));

/** The highest of so many d12s, plus a modifier. */
export const pool = (dice: number, modifier = 0): Odds =>
  dice === 0
    ? sure(modifier)
    : sum(
        given(pool(dice - 1), (best) => given(d(12), (face) => Math.max(best, face))),
        modifier,
      );

export const less = (odds: Odds, stopped: number): Odds =>
  given(odds, (damage) => Math.max(0, damage - stopped));

/** What follows a hit, given the attack roll; a miss gives 0. */
export const attack = (
  roll: Odds,
  defence: Odds,
  ties: 'hit' | 'miss',
  hit: Odds | number | ((roll: number) => Odds | number),
): Odds =>
  given(roll, (mine) =>
    given(defence, (theirs) => {
      if (mine < theirs || (mine === theirs && ties === 'miss')) return 0;
      return typeof hit === 'function' ? hit(mine) : hit;
    }),
  );

export function moments(odds: Odds): { mean: number; sd: number } {
  const expected = (of: (result: number) => number) =>
    [...odds].reduce((total, [result, chance]) => total + chance * of(result), 0);
  const mean = expected((result) => result);
  return { mean, sd: Math.sqrt(expected((result) => (result - mean) ** 2)) };
}
