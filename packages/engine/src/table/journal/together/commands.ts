import {
  type ChangeSet,
  deletedBy,
  insertedBy,
  jsonOf,
  secretMarksIn,
  withLinks,
  withMargin,
  wordsOf,
} from '@dodeca/journal';
import { type CommandOf, LIMITS } from '@dodeca/protocol';
import { anySeat, evenIfPaused, type Feature, gmOnly } from '../../../kernel/feature.ts';
import type { Page, Typing } from '../../../kernel/page.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { senderOf } from '../../../kernel/sender.ts';
import type { Transaction } from '../../../kernel/transaction.ts';
import { pageIn } from '../../../kernel/volumes.ts';
import { textAfter } from '../../texts/merge.ts';
import { directoriesFor, findIn, has, writesIn } from '../access.ts';
import { newPage, NOT_YOURS, ownPage, setPages, workedOn } from '../pages.ts';
import { show } from '../showing.ts';
import { keepText, mustHaveRoom, reworded, textOf } from '../wording.ts';
import { typingEvents } from './events.ts';
import { marginOf, TOO_LONG, withMarginOf } from './rewriting.ts';
import {
  changesSince,
  keepTyping,
  MUCH,
  noteKept,
  setOf,
  TAIL,
  waitBeforeKeeping,
} from './tail.ts';

/** One that is kept from the sender gets the same words as one that never was. */
function sharedPage({ state: { room }, sender }: Transaction, id: string): [Page, Typing] {
  const [page, typing] = [pageIn(room.pages, id), room.typing[id]];
  return page && typing && (!sender || writesIn(page, sender))
    ? [page, typing]
    : refuse('You cannot write in that page.');
}

function mustBeFit(tx: Transaction, changes: ChangeSet): void {
  const inserted = insertedBy(changes);
  if (inserted.join('').length > LIMITS.typedAtOnce)
    refuse(`One command can add ${LIMITS.typedAtOnce.toLocaleString('en')} characters.`);
  if (changes.newLength > LIMITS.sharedPageLength) refuse(TOO_LONG);
  if (tx.sender?.role === 'gm' && inserted.some((words) => secretMarksIn(words) > 0))
    refuse('Everyone who writes here would read that secret passage. Put it in the margin.');
  mustHaveRoom(tx, changes.newLength);
}

function type(tx: Transaction, command: CommandOf<'type-in-page'>): void {
  const [{ page: id, version, batch }, by] = [command, senderOf(tx).id];
  const [page, typing] = sharedPage(tx, id);
  const since = changesSince(typing, version) ?? refuse('The page has moved on.', 'stale');
  if (since.some((each) => each.batch === batch && each.by === by)) return;
  const [sent, others, last] = [setOf(command), since.map(setOf), typing.tail.at(-1)];
  if (sent.length !== (others[0]?.length ?? (last ? setOf(last).newLength : page.length)))
    refuse('Those changes do not fit the page at that version.', 'malformed');
  const changes = others.reduce((moved, other) => moved.map(other), sent);
  mustBeFit(tx, changes);

  const deletesMuch = deletedBy(changes) >= MUCH;
  if (deletesMuch || typing.version - typing.kept >= TAIL.changes) keepTyping(tx, id, page);
  if (deletesMuch) noteKept(tx, id, null);
  const dueAt = tx.env.now() + waitBeforeKeeping(changes.newLength);
  const change = { batch, by, changes: jsonOf(changes) };
  tx.emit(typingEvents, { type: 'typed', page: id, change, dueAt });
}

/** In a page of the GM's alone, a file's name brings the GM's picture. Others may have guessed at one. */
export function withoutNamedFiles(tx: Transaction, page: Page, text: string): string {
  const shared: Page = { ...page, shared: true };
  const common = directoriesFor(tx.state, shared);
  return withLinks(text, (link) => {
    const isFile = link.kind === 'file' && /\.\w+$/.test(link.name);
    return isFile && !findIn(common, shared, link.target) ? wordsOf(link) : null;
  });
}

/** The GM's margin goes back into a page of the GM's, and stays beside a player's. */
function closed(tx: Transaction, { shared: _, ...page }: Page): Page {
  if (!page.byGm) return page;
  const text = withMargin(withoutNamedFiles(tx, page, textOf(tx, page)), marginOf(tx, page));
  return reworded(tx, withMarginOf(tx, page, ''), keepText(tx, text));
}

function share(tx: Transaction, { page: id, on }: CommandOf<'share-page'>): void {
  const page = workedOn(keepTyping(tx, id, ownPage(tx, id)));
  if (page.binned) refuse(NOT_YOURS);
  if (on !== Boolean(page.shared))
    setPages(tx, { [id]: on ? { ...page, shared: true } : closed(tx, page) });
}

function makeForParty(tx: Transaction, { page: id, title }: CommandOf<'make-party-page'>): void {
  if (pageIn(tx.state.room.pages, id)) refuse('A page has that id already.', 'stale');
  show(
    tx,
    [[id, { ...newPage(tx, { title, folder: '', ...keepText(tx, '') }), shared: true }]],
    'everyone',
  );
}

function writeMargin(tx: Transaction, { page: id, base, text }: CommandOf<'write-margin'>): void {
  const page = pageIn(tx.state.room.pages, id);
  if (!page || !has(page, senderOf(tx)) || page.binned) refuse(NOT_YOURS);
  if (page.byGm && !page.shared) refuse('That page has no margin. Its secrets are in its text.');
  const margin = textAfter(tx, { base, stored: marginOf(tx, page), text }, LIMITS.sharedPageLength);
  setPages(tx, { [id]: withMarginOf(tx, page, margin) });
}

export const togetherFeature = {
  events: typingEvents,
  commands: {
    'make-party-page': evenIfPaused(anySeat(makeForParty)),
    'share-page': evenIfPaused(anySeat(share)),
    'type-in-page': evenIfPaused(anySeat(type)),
    'keep-typing': evenIfPaused(
      anySeat((tx: Transaction, { page: id }: CommandOf<'keep-typing'>) => {
        keepTyping(tx, id, sharedPage(tx, id)[0]);
      }),
    ),
    'write-margin': gmOnly(writeMargin),
  },
} satisfies Feature;
