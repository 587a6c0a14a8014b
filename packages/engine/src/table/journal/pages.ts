// Reading and writing pages, for any command that does.
import { LIMITS } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { entriesOf, pageIn } from '../../kernel/volumes.ts';
import { authorOf, isAuthor, isThere, ofVolumes } from './access.ts';
import { journalEvents } from './events.ts';
import { beginTyping, inStep } from './together/rewriting.ts';
import { type Wording, writerIn } from './wording.ts';

export { keepText, reworded, textOf, textsOf, type Wording, wordingOf } from './wording.ts';

export const NOT_YOURS = 'You have no such page.';

export type Pages = Record<string, Page>;

/** Someone else's gets the same words as one that never was. */
export function ownPage(tx: Transaction, id: string): Page {
  const page = pageIn(tx.state.room.pages, id);
  const isOwn = page && isAuthor(senderOf(tx), page) && isThere(tx.state.game, page);
  return isOwn ? page : refuse(NOT_YOURS);
}

/** A private page of the sender's, or of the GM's if the server is at work. */
export function newPage(tx: Transaction, made: Wording & Pick<Page, 'title' | 'folder'>): Page {
  const [author, now] = [writerIn(tx), tx.env.now()];
  const byGm = tx.sender?.role !== 'player';
  return { author, byGm, shownTo: [], savedBy: author, savedAt: now, toldAt: now, ...made };
}

/** It no longer goes with what it came with. */
export const workedOn = ({ cameWith: _, ...page }: Page): Page => page;

export const refuseAsFull = (count: number, most: number): never =>
  refuse(
    count > most
      ? `A journal has room for ${most.toLocaleString('en')} pages of yours. Delete some first.`
      : `A journal has room for ${LIMITS.journalLength / 1e6} million characters. Delete some pages first.`,
  );

interface Size {
  count: number;
  length: number;
}

const sizeOf = (pages: Page[]): Size => ({
  count: pages.length,
  length: pages.reduce((sum, page) => sum + page.length, 0),
});

const added = (sizes: Size[]): Size => ({
  count: sizes.reduce((sum, { count }) => sum + count, 0),
  length: sizes.reduce((sum, { length }) => sum + length, 0),
});

/** The ids of the binned pages that have to go, longest unchanged first, so that one author's pages stay within the limits. */
function makeRoom({ state }: Transaction, changed: Pages): string[] {
  const { room, game } = state;
  const [, first] =
    Object.entries(changed).find(
      ([id, { length }]) => length > (pageIn(room.pages, id)?.length ?? -1),
    ) ?? [];
  if (!first) return [];
  const [author, most] = [authorOf(first), first.byGm ? LIMITS.pages : LIMITS.pagesPerPlayer];
  const isOwn = (page: Page): boolean => isAuthor(author, page) && isThere(game, page);
  const stored = ofVolumes(
    state,
    `size ${author.role} ${author.id}`,
    (there) => sizeOf(there.map(([, page]) => page).filter(isOwn)),
    added,
  );
  const replaced = sizeOf(
    Object.keys(changed)
      .flatMap((id) => pageIn(room.pages, id) ?? [])
      .filter(isOwn),
  );
  let { count, length } = added([stored, sizeOf(Object.values(changed).filter(isOwn))]);
  [count, length] = [count - replaced.count, length - replaced.length];
  const fits = (): boolean => count <= most && length <= LIMITS.journalLength;
  if (fits()) return [];
  const bin = entriesOf(room.pages)
    .filter(([id]) => !changed[id])
    .concat(Object.entries(changed))
    .filter(([, page]) => page.binned && isOwn(page))
    .sort(([, a], [, b]) => a.savedAt - b.savedAt);
  const going: string[] = [];
  for (const [id, page] of bin) {
    going.push(id);
    [count, length] = [count - 1, length - page.length];
    if (fits()) return going;
  }
  return refuseAsFull(count, most);
}

const withoutVersions = ({ earlier: _, ...page }: Page): Page => page;

export function setPages(tx: Transaction, changed: Pages): void {
  if (Object.entries(changed).length === 0) return;
  const pages: Record<string, Page | null> = {};
  const before = tx.state.room.pages;
  for (const [id, page] of Object.entries(changed))
    pages[id] = inStep(tx, id, page.earlier ? withoutVersions(page) : page);
  const going = makeRoom(tx, changed);
  for (const id of going) pages[id] = null;
  tx.emit(journalEvents, { type: 'pages-set', pages });
  const [first] = going.flatMap((id) => pageIn(before, id) ?? []);
  if (first) {
    const seat = first.byGm && tx.sender?.role === 'gm' ? tx.sender.id : first.author;
    tx.emit(journalEvents, { type: 'bin-cleared', seat, count: going.length });
  }
  for (const [id] of Object.entries(changed)) beginTyping(tx, id, pageIn(before, id));
}
