// Reading and writing pages, for any command that does.
import { LIMITS } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { authorOf, entriesOf, isAuthor, isThere } from './access.ts';
import { journalEvents } from './events.ts';
import { beginTyping, inStep } from './together/rewriting.ts';
import { type Wording, writerIn } from './wording.ts';

export { keepText, reworded, textOf, textsOf, type Wording, wordingOf } from './wording.ts';

export const NOT_YOURS = 'You have no such page.';

export type Pages = Record<string, Page>;

/** Someone else's gets the same words as one that never was. */
export function ownPage(tx: Transaction, id: string): Page {
  const page = tx.state.room.pages[id];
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

/** The ids of the binned pages that have to go, longest unchanged first, so that one author's pages stay within the limits. */
function makeRoom({ state: { room, game } }: Transaction, changed: Pages): string[] {
  const [, first] =
    entriesOf(changed).find(([id, { length }]) => length > (room.pages[id]?.length ?? -1)) ?? [];
  if (!first) return [];
  const [author, most] = [authorOf(first), first.byGm ? LIMITS.pages : LIMITS.pagesPerPlayer];
  const own = entriesOf(room.pages)
    .filter(([id]) => !changed[id])
    .concat(entriesOf(changed))
    .filter(([, page]) => isAuthor(author, page) && isThere(game, page));
  let [count, length] = [own.length, own.reduce((sum, [, page]) => sum + page.length, 0)];
  const fits = (): boolean => count <= most && length <= LIMITS.journalLength;
  if (fits()) return [];
  const bin = own.filter(([, page]) => page.binned).sort(([, a], [, b]) => a.savedAt - b.savedAt);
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
  if (entriesOf(changed).length === 0) return;
  const pages: Record<string, Page | null> = {};
  const before = tx.state.room.pages;
  for (const [id, page] of entriesOf(changed))
    pages[id] = inStep(tx, id, page.earlier ? withoutVersions(page) : page);
  const going = makeRoom(tx, changed);
  for (const id of going) pages[id] = null;
  tx.emit(journalEvents, { type: 'pages-set', pages });
  const [first] = going.flatMap((id) => before[id] ?? []);
  if (first) {
    const seat = first.byGm && tx.sender?.role === 'gm' ? tx.sender.id : first.author;
    tx.emit(journalEvents, { type: 'bin-cleared', seat, count: going.length });
  }
  for (const [id] of entriesOf(changed)) beginTyping(tx, id, before[id]);
}
