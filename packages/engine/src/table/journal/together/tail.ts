// A shared page's text is its stored text and the changes since, which are stored with it now and then.
import { changedText, ChangeSet } from '@dodeca/journal';
import type { PageChange } from '@dodeca/protocol';
import type { Page, Typing } from '../../../kernel/page.ts';
import type { Transaction } from '../../../kernel/transaction.ts';
import { pageIn } from '../../../kernel/volumes.ts';
import { journalEvents } from '../events.ts';
import { reworded, textOf, wordingOf } from '../wording.ts';
import { typingEvents } from './events.ts';

/** A writer who is further behind works the changes out from the text. */
export const TAIL = { changes: 200, characters: 50_000 };

/** In characters. The text from before so much went can be brought back. */
export const MUCH = 40;

/** Typing adds to one version for this long, or pauses would crowd out all others. */
const VERSION_MS = 10 * 60_000;

/** A longer text waits longer, so that typing fills the disk no faster than 2 kB a second. */
export const waitBeforeKeeping = (length: number): number => 2000 + Math.ceil(length / 2);

/** Null if the tail does not reach back that far, or there is no such version yet. */
export function changesSince({ version, tail }: Typing, since: number): PageChange[] | null {
  const count = version - since;
  return count < 0 || count > tail.length ? null : tail.slice(tail.length - count);
}

export const setOf = ({ changes }: Pick<PageChange, 'changes'>): ChangeSet =>
  ChangeSet.fromJSON(changes);

export const unkeptIn = (typing: Typing | undefined): ChangeSet[] =>
  (typing && changesSince(typing, typing.kept))?.map(setOf) ?? [];

/** Of any page, from its stored text. */
export const liveText = (stored: string, typing: Typing | undefined): string =>
  typing && typing.kept < typing.version ? changedText(stored, unkeptIn(typing)) : stored;

export function noteKept(tx: Transaction, page: string, begunAt: number | null): void {
  const latest = tx.state.room.typing[page]?.tail.slice(-TAIL.changes).reverse() ?? [];
  let size = 0;
  const { length: tail } = latest.filter(
    ({ changes }) => (size += JSON.stringify(changes).length) <= TAIL.characters,
  );
  tx.emit(typingEvents, { type: 'typing-kept', page, tail, begunAt });
}

/** Stores what has been typed, and gives the page as it then is. It refuses nothing: the words were taken already. */
export function keepTyping(tx: Transaction, id: string, page: Page): Page {
  const typing = tx.state.room.typing[id];
  if (!typing || typing.kept === typing.version) return page;
  const [text, now] = [liveText(textOf(tx, page), typing), tx.env.now()];
  const wording = wordingOf(text);
  if (wording.revision === page.revision) {
    noteKept(tx, id, typing.begunAt);
    return page;
  }
  const isFurther =
    typing.begunAt !== null &&
    now - typing.begunAt < VERSION_MS &&
    page.length - text.length < MUCH;
  const { earlier: _, ...kept } = reworded(tx, page, wording);
  tx.texts.set(wording.revision, text);
  tx.emit(journalEvents, {
    type: 'pages-set',
    pages: { [id]: { ...kept, savedBy: typing.tail.at(-1)?.by ?? kept.savedBy } },
    typed: isFurther ? 'further' : 'anew',
  });
  noteKept(tx, id, isFurther ? typing.begunAt : now);
  return pageIn(tx.state.room.pages, id) ?? page;
}
