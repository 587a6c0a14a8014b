// A journal's pages are bound in volumes, so that writing one page copies and reads no more than its volume.
import { cached } from '@dodeca/protocol';
import type { Page } from './page.ts';

const PAGES_PER_VOLUME = 250;

export type Volume = Readonly<Record<string, Page>>;

/** In the order in which they were first written. */
export type Volumes = readonly Volume[];

/** Nobody may change the list. */
export const entriesIn = cached((volume: Volume) => Object.entries(volume));

/** Nobody may change the list. */
export const entriesOf = cached((volumes: Volumes) => volumes.flatMap((each) => entriesIn(each)));

/** So many look-ups cost about as much as making an index does. */
const WORTH_AN_INDEX = 1000;

const lookUps = new WeakMap<Volumes, number | Map<string, number>>();

/** Which volume has the page, or −1. */
function volumeOf(volumes: Volumes, id: string): number {
  const known = lookUps.get(volumes) ?? 0;
  if (typeof known !== 'number') return known.get(id) ?? -1;
  if (known < WORTH_AN_INDEX) lookUps.set(volumes, known + 1);
  else {
    const index = new Map<string, number>();
    for (const [place, volume] of volumes.entries())
      for (const [each] of entriesIn(volume)) index.set(each, place);
    lookUps.set(volumes, index);
  }
  return volumes.findLastIndex((volume) => Object.hasOwn(volume, id));
}

export const pageIn = (volumes: Volumes, id: string): Page | undefined =>
  volumes[volumeOf(volumes, id)]?.[id];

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
    const size = opened.get(last)?.size ?? entriesIn(all[last] ?? {}).length;
    return size < PAGES_PER_VOLUME ? last : last + 1;
  }
  for (const [id, page] of changed) {
    const index = volumeOf(volumes, id);
    if (page) open(index < 0 ? lastWithRoom() : index).set(id, page);
    else if (index >= 0) open(index).delete(id);
  }
  for (const [index, pages] of opened) all[index] = Object.freeze(Object.fromEntries(pages));
  return Object.freeze(all.filter((volume) => entriesIn(volume).length > 0));
}
