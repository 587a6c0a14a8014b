// A journal's pages are bound in volumes, so that writing one page copies and reads no more than its volume.
import { cached } from '@dodeca/protocol';
import type { Page } from './page.ts';

const PAGES_PER_VOLUME = 250;

export type Volume = Readonly<Record<string, Page>>;

/** In the order in which they were first written. */
export type Volumes = readonly Volume[];

export const pageIn = (volumes: Volumes, id: string): Page | undefined =>
  volumes.findLast((volume) => Object.hasOwn(volume, id))?.[id];

/** Nobody may change the list. */
export const entriesIn = cached((volume: Volume) => Object.entries(volume));

/** Nobody may change the list. */
export const entriesOf = cached((volumes: Volumes) => volumes.flatMap((each) => entriesIn(each)));

/** With null, a page goes. What it gives is frozen, so that immer does not look into it. */
export function rebound(volumes: Volumes, changed: [id: string, page: Page | null][]): Volumes {
  const all = [...volumes];
  const opened = new Map<number, Map<string, Page>>();
  function open(index: number): Map<string, Page> {
    const pages = opened.get(index) ?? new Map(entriesIn((all[index] ??= {})));
    opened.set(index, pages);
    return pages;
  }
  function lastWithRoom(): number {
    const last = Math.max(0, all.length - 1);
    return open(last).size < PAGES_PER_VOLUME ? last : last + 1;
  }
  for (const [id, page] of changed) {
    const index = volumes.findLastIndex((volume) => Object.hasOwn(volume, id));
    if (page) open(index < 0 ? lastWithRoom() : index).set(id, page);
    else if (index >= 0) open(index).delete(id);
  }
  for (const [index, pages] of opened) all[index] = Object.freeze(Object.fromEntries(pages));
  return Object.freeze(all.filter((volume) => entriesIn(volume).length > 0));
}
