import { cached, type ListedPage } from '@dodeca/protocol';
import { plain } from '../../ui/ranking.ts';
import type { Entry } from './journal.svelte.ts';

const plainTitle = cached(({ title }: ListedPage) => plain(title));

/** The pages whose titles have every word of the query, the closest first. */
export function titled(pages: Entry[], query: string): Entry[] {
  const words = plain(query).match(/\S+/g) ?? [];
  const phrase = words.join(' ');
  const ranked = pages.flatMap((entry) => {
    const title = plainTitle(entry[1]);
    if (!words.every((word) => title.includes(word))) return [];
    const tests = [title.startsWith(phrase), title.includes(` ${phrase}`), true];
    return { entry, rank: tests.indexOf(true), length: title.length };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.length - b.length).map(({ entry }) => entry);
}
