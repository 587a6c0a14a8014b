// How the server and the browser alike write numbers and lists, and sort names.

const list = new Intl.ListFormat('en-GB');
const collator = new Intl.Collator('en', { numeric: true });

/** "Stealth, Bluff and Notice" */
export const inWords = (names: string[]): string => list.format(names);

/** For a sort, in which "Rat 2" comes before "Rat 10". */
export const compareNames = (a: string, b: string): number => collator.compare(a, b);

/** With a true minus sign. */
export const figure = (value: number): string => String(value).replace('-', '−');

/** "1 cast" or "2 casts" */
export const counted = (count: number, one: string): string =>
  `${count} ${one}${count === 1 ? '' : 's'}`;

/** Such as "3 × Goblin, Ghoul". */
export function tallyOf(names: string[]): string {
  const kinds = names.map((name) => name.replace(/ (\d+|[A-Z]\d*)$/, '')).sort();
  return [...new Set(kinds)]
    .map((kind) => {
      const count = kinds.filter((each) => each === kind).length;
      return count > 1 ? `${count} × ${kind}` : kind;
    })
    .join(', ');
}
