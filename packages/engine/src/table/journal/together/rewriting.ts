// Whatever sets a page goes through here, so that a shared one loses no typing and gains no secret.
import {
  addedToMargin,
  changedText,
  changesBetween,
  type ChangeSet,
  jsonOf,
  type Link,
  linksIn,
  openPartOf,
  passagesOf,
  relinked,
  withLinks,
  withoutDefinitions,
  linkAsRead,
} from '@dodeca/journal';
import { LIMITS, pictureAddress, pictureIn } from '@dodeca/protocol';
import type { Page } from '../../../kernel/page.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { TableState } from '../../../kernel/state.ts';
import type { Transaction } from '../../../kernel/transaction.ts';
import { pageIn } from '../../../kernel/volumes.ts';
import {
  attachmentsIn,
  authorOf,
  directoriesFor,
  directoriesOf,
  findIn,
  startOf,
} from '../access.ts';
import { journalEvents } from '../events.ts';
import { keepText, reworded, textOf, type Wording, writerIn } from '../wording.ts';
import { typingEvents } from './events.ts';
import { keepTyping, noteKept, unkeptIn } from './tail.ts';

export const TOO_LONG = `A page that is written together holds at most ${LIMITS.sharedPageLength.toLocaleString('en')} characters. Go on in another.`;

const NO_SECRETS =
  'Everyone who writes in a page reads all of it. Take its secret passages out first.';

export const marginOf = (tx: Transaction, { margin }: Page): string =>
  margin ? textOf(tx, { revision: margin }) : '';

export const withMarginOf = (tx: Transaction, { margin: _, ...page }: Page, text: string): Page =>
  text.trim() ? { ...page, margin: keepText(tx, text).revision } : page;

/** What a link becomes, so that it tells the writers no more than it told them as readers. */
function openLink(state: TableState, page: Page, link: Link): string | null {
  const { kind, target } = link;
  if (kind === 'address' ? pictureIn(target) : !target) return null;
  if (kind !== 'file') return linkAsRead(link, null);
  const picture = page.byGm && attachmentsIn(state.room.attachments).find(target, page.folder);
  if (picture) return linkAsRead(link, pictureAddress(picture));
  const common = directoriesFor(state, page);
  const own = findIn(directoriesOf(state, authorOf(page)), { ...page, shared: undefined }, target);
  const [known] = [own, findIn(common, page, target)].flatMap(
    (id) => common[0]?.targetFor(id ?? '', startOf(page)) ?? [],
  );
  if (!known) return linkAsRead(link, null);
  return known === target ? null : relinked(link, known, false);
}

/** The page with a text that all its writers may have. What is in `known`, they have already. */
function madeOpen(tx: Transaction, page: Page, written: string, known: string): Page {
  const text = written.replace(/\r\n?/g, '\n');
  const links = linksIn(known).map(({ from, to }) => known.slice(from, to));
  const had = new Set([...passagesOf(known), ...links]);
  const passages = passagesOf(text).some((each) => !had.has(each)) ? passagesOf(text) : [];
  const isGm = tx.sender?.role !== 'player';
  if (passages.length > 0 && !isGm) refuse(NO_SECRETS);
  const source = passages.length > 0 ? openPartOf(text) : text;
  const linked = withLinks(source, (link) => {
    const markup = source.slice(link.from, link.to);
    if (had.has(markup) || (link.kind === 'cue' && !isGm)) return null;
    if (link.kind === 'cue') passages.push(markup);
    return openLink(tx.state, page, link);
  });
  // The line that defines a link would give away what the link no longer does.
  const open = withoutDefinitions(linked, (line, link) => {
    const goes = isGm && !known.includes(line) && openLink(tx.state, page, link) !== null;
    if (goes) passages.push(line);
    return goes;
  });
  const margin = passages.length > 0 ? addedToMargin(marginOf(tx, page), passages) : '';
  if (Math.max(open.length, margin.length) > LIMITS.sharedPageLength) refuse(TOO_LONG);
  return reworded(tx, margin ? withMarginOf(tx, page, margin) : page, keepText(tx, open));
}

const hasNewWriters = (was: Page, { shownTo }: Page): boolean =>
  was.shownTo !== 'everyone' &&
  (shownTo === 'everyone' || shownTo.some((seat) => !was.shownTo.includes(seat)));

function typeOver(tx: Transaction, id: string, changes: ChangeSet): void {
  const change = { batch: tx.id, by: writerIn(tx), changes: jsonOf(changes) };
  tx.emit(typingEvents, { type: 'typed', page: id, change, dueAt: tx.env.now() });
  noteKept(tx, id, null);
}

/** A text that was written over the stored one becomes one more change, after all that has been typed. */
function rewritten(tx: Transaction, id: string, was: Page, page: Page): Page {
  const stored = textOf(tx, was);
  const edit = unkeptIn(tx.state.room.typing[id]).reduce(
    (changes, typed) => changes.map(typed),
    changesBetween(stored, textOf(tx, page)),
  );
  const kept = keepTyping(tx, id, was);
  const live = textOf(tx, kept);
  const now = madeOpen(tx, page, changedText(live, [edit]), live);
  const changes = changesBetween(live, textOf(tx, now));
  if (!changes.empty) typeOver(tx, id, changes);
  return now;
}

/** For a new text that has no more secrets than the present one, from which `changes` lead to it. */
export function rewriteShared(
  tx: Transaction,
  id: string,
  was: Page,
  wording: Wording,
  changes: ChangeSet,
): void {
  const { earlier: _, ...page } = reworded(tx, keepTyping(tx, id, was), wording);
  typeOver(tx, id, changes);
  tx.emit(journalEvents, { type: 'pages-set', pages: { [id]: page } });
}

/** What to set in the place of `page`. */
export function inStep(tx: Transaction, id: string, page: Page): Page {
  const was = pageIn(tx.state.room.pages, id);
  if (!was?.shared) return page.shared ? madeOpen(tx, page, textOf(tx, page), '') : page;
  if (page.revision !== was.revision) {
    if (page.shared) return rewritten(tx, id, was, page);
    keepTyping(tx, id, was);
    return page;
  }
  if (page.shared && !hasNewWriters(was, page)) return page;
  const { revision, told, length, reveals, savedAt, savedBy } = keepTyping(tx, id, was);
  return { ...page, revision, told, length, reveals, savedAt, savedBy };
}

/** Follows the setting of a page, which was `was`. */
export function beginTyping(tx: Transaction, id: string, was: Page | undefined): void {
  const { pages, typing } = tx.state.room;
  const page = pageIn(pages, id);
  if (
    !page ||
    (was?.shared && page.shared ? !hasNewWriters(was, page) : !(was?.shared ?? page.shared))
  )
    return;
  // A version is skipped, so that nothing which is on its way fits the text by chance.
  tx.emit(typingEvents, {
    type: 'typing-begun',
    page: id,
    version: (typing[id]?.version ?? 0) + 1,
  });
}
