// Repeatable dice for tests, simulations and generators. Not for live play: they can be predicted.
import type { Dice } from './dice.ts';

const WORD = 2 ** 32;
const WARM_UP_WORDS = 20;

/** Fair dice of up to 2³² sides that give the same faces for the same seed, on any machine. */
export function seededDice(seed: number): Dice {
  const nextWord = sfc32(seed);
  return (sides: number): number => {
    if (!Number.isInteger(sides) || sides < 1 || sides > WORD) {
      throw new RangeError(`A die cannot have ${String(sides)} sides.`);
    }
    const wordsPerFace = Math.floor(WORD / sides);
    for (;;) {
      const face = Math.floor(nextWord() / wordsPerFace) + 1;
      // The words left over after an even share would favour some faces, so they are drawn again.
      if (face <= sides) return face;
    }
  };
}

/** Chris Doty-Humphrey's Small Fast Counting generator, giving 32 bits at a time. */
function sfc32(seed: number): () => number {
  // All 64 bits of the seed count, so fractions and timestamps differ too. Adding 0 turns -0 into 0.
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, seed + 0);
  let a = 0;
  let b = bits.getInt32(0);
  let c = bits.getInt32(4);
  let counter = 1;

  const nextWord = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };

  // Neighbouring seeds start a bit or two apart; this spreads the difference over the whole state.
  for (let i = 0; i < WARM_UP_WORDS; i++) nextWord();
  return nextWord;
}
