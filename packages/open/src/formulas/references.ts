// How a formula names a field: `@dex`, or `@hp.max` for a pool's maximum.

/** A label and a comment are matched only to be passed over. */
const PIECE = /\[[^[\]]*\]|#.*|@(?<word>\p{L}[\p{L}\p{M}\p{N}_]*)(?<most>\.max\b)?/giu;

export interface Reference {
  word: string;
  isMost: boolean;
  from: number;
  to: number;
}

export const referencesIn = (formula: string): Reference[] =>
  [...formula.matchAll(PIECE)].flatMap(({ 0: whole, index: from, groups: { word, most } = {} }) =>
    word ? { word, isMost: most !== undefined, from, to: from + whole.length } : [],
  );

export const renamedIn = (formula: string, renamed: (word: string) => string): string =>
  referencesIn(formula).reduceRight(
    (text, { word, from }) =>
      text.slice(0, from + 1) + renamed(word) + text.slice(from + 1 + word.length),
    formula,
  );
