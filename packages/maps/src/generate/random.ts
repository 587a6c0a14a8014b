/** Gives a whole number from `least` to `most`. */
export type Random = (least: number, most: number) => number;

/** Any text is a seed, and the same text gives the same numbers. */
export function seededBy(seed: string): Random {
  let state = 0x811c9dc5;
  for (const letter of seed) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (least, most) => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return least + Math.floor((((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32) * (most - least + 1));
  };
}

export const oneAmong = <Thing>(random: Random, things: readonly [Thing, ...Thing[]]): Thing =>
  things[random(0, things.length - 1)] ?? things[0];
