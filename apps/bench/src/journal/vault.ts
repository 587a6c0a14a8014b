// A vault like a large real one: a rule book of short linked pages, some long chapters, and many links that lead nowhere.
import { zipFolder } from '@dodeca/client';
import { seededBy } from '@dodeca/maps';
import { times } from '../load/workload.ts';

const WORDS = 60_000;
const LONGEST_PAGE = 394_000;
const SYLLABLES = 'ba ce di fo gu ha ké li mo nu pa qui ro sü ta the ve wi yo zan'.split(' ');

/** The lower its rank, the more often it is used. */
export const wordAt = (rank: number): string =>
  rank
    .toString(SYLLABLES.length)
    .replace(/./g, (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)] ?? '');

const VOCABULARY = times(WORDS, wordAt);

/** Its pages have about 2,750 characters on average, however many there are. */
export function vaultOf(count: number): { zip: Promise<Blob>; characters: number } {
  const luck = seededBy('vault');
  // Zipf's law, by which the words of a real text are used.
  const word = (): string => VOCABULARY[Math.floor(WORDS ** (luck(0, 9999) / 10_000)) - 1] ?? '';
  const titles = times(count, () => `${wordAt(luck(400, 700))} ${wordAt(luck(20, 400))}`);
  const link = (): string =>
    `[[${luck(1, 4) > 1 ? titles[luck(0, count - 1)] : `Lost/${word()}`}]]`;
  const paragraph = (): string => `${times(luck(20, 80), word).join(' ')} ${link()}.\n\n`;

  function textOf(length: number): string {
    let text = `---\naliases: [${word()}]\ntags:\n  - ${word()}\n---\n`;
    while (text.length < length)
      text += luck(1, 8) > 1 ? paragraph() : `## ${word()}\n%%${word()}%%\n`;
    return length > 0 ? text : '';
  }

  function lengthOf(page: number): number {
    if (page % 4000 === 3999) return LONGEST_PAGE;
    if (page % 100 < 2) return page % 100 === 0 ? 0 : 60_000;
    return luck(300, 3600);
  }

  const pages = titles.map((title, page) => {
    const folders = times(luck(1, 6), () => wordAt(luck(20, 23)));
    return { path: `${folders.join('/')}/${title}.md`, text: textOf(lengthOf(page)) };
  });
  // The rare namesake in the same folder gets a folder of its own.
  const taken = new Set<string>();
  const files = pages.map(({ path, text }, page): [string, Blob] => {
    const own = taken.has(path) ? `${page}/${path}` : path;
    taken.add(own);
    return [own, new Blob([text])];
  });
  return {
    zip: zipFolder(files),
    characters: pages.reduce((sum, { text }) => sum + text.length, 0),
  };
}
