import type { MenuItem } from './menu-item.ts';

/** Without case or accents, and with one kind of apostrophe. */
export const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

const wordsOf = (text: string): string[] => plain(text).match(/\S+/g) ?? [];

/** Those that have every word of the query, the closest first, and otherwise in their order. */
export function matching<Item extends Pick<MenuItem, 'label' | 'detail'>>(
  items: Item[],
  query: string,
): Item[] {
  const words = wordsOf(query);
  const phrase = words.join(' ');

  function closeness({ label, detail = '' }: Item): number {
    const [name, own] = [plain(label), wordsOf(label)];
    const begin = (among: string[]): boolean =>
      words.every((word) => among.some((each) => each.startsWith(word)));
    return [
      name === phrase,
      name.startsWith(phrase),
      begin(own),
      phrase.length > 2 && words.every((word) => name.includes(word)),
      begin([...own, ...wordsOf(detail)]),
    ].indexOf(true);
  }

  return items
    .map((item) => ({ item, rank: closeness(item) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
