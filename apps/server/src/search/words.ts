// What counts as a word, and as the same word.

/** In these a word can begin anywhere: they have no spaces, or join their particles on. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('')
  .concat('ー');
const SIGN = `[${UNSPACED}]\\p{M}*`;
const WORD = new RegExp(
  `(?:[a-zA-Z\\d]|(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+|${SIGN}(?=(${SIGN})?)`,
  'gu',
);

/** Of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/gu;

/** Letters that Unicode does not take apart. */
const PLAINLY: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' },
  ...{ ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ς: 'σ' },
};
const OWN_LETTERS = new RegExp(`[${Object.keys(PLAINLY).join('')}]`, 'g');

export const folded = (text: string): string =>
  /^[\s -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replace(ACCENTS, '')
        .replace(OWN_LETTERS, (letter) => PLAINLY[letter] ?? letter)
        .normalize('NFC');

export interface Word {
  /** Folded. In a script without spaces, it is one sign and the next. */
  word: string;
  from: number;
  /** In a script without spaces, of the first sign alone. */
  to: number;
}

export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  for (let found; (found = WORD.exec(text));) {
    const word = folded(found[0] + (found[1] ?? ''));
    if (word) words.push({ word, from: found.index, to: WORD.lastIndex });
  }
  return words;
}

const STRETCH = 2000;

/** A long text in stretches, each with its start. They are cut at a space, if one is near. */
export function* stretchesOf(text: string): Generator<[stretch: string, from: number]> {
  for (let from = 0; from < text.length;) {
    const gap = text.slice(from + STRETCH, from + 2 * STRETCH).search(/[ 。、，]/);
    const to = from + (gap < 0 ? 2 * STRETCH : STRETCH + gap);
    yield [text.slice(from, to), from];
    from = to;
  }
}
