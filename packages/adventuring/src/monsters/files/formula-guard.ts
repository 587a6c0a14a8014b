// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
// Apostrophes that are already there get one more, so that exactly one can always be taken off.
const LIKE_A_FORMULA = /^'*[=+\-@＝＋－＠]/;

export const guarded = (text: string): string => (LIKE_A_FORMULA.test(text) ? `'${text}` : text);

/** Also reads ="3", which some programs write to keep a cell as text. */
export const unguarded = (text: string): string =>
  LIKE_A_FORMULA.test(text) ? text.replace(/^'|^="([^"]*)"$/, '$1') : text;
