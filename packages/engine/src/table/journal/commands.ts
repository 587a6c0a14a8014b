import { isWithin } from '@dodeca/journal';
import { type CommandOf, counted, LIMITS } from '@dodeca/protocol';
import { anySeat, evenIfPaused, type Feature, type Handler } from '../../kernel/feature.ts';
import type { Page } from '../../kernel/page.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { entriesOf, pageIn } from '../../kernel/volumes.ts';
import { textAfter } from '../texts/merge.ts';
import { earlierFor, has, isAuthor, isThere, writesIn } from './access.ts';
import { journalEvents } from './events.ts';
import {
  keepText,
  newPage,
  NOT_YOURS,
  ownPage,
  reworded,
  setPages,
  textOf,
  workedOn,
} from './pages.ts';
import { refile } from './refiling.ts';
import { show } from './showing.ts';
import { withoutNamedFiles } from './together/commands.ts';
import { keepTyping } from './together/tail.ts';

const forAuthors = <Sent>(
  decide: (tx: Transaction, command: Sent) => void,
): Handler<Transaction, Sent, unknown> => evenIfPaused(anySeat(decide));

const outOfBin = ({ binned: _, ...page }: Page): Page => page;

function openPage(tx: Transaction, id: string): Page {
  const page = ownPage(tx, id);
  return page.binned ? refuse(NOT_YOURS) : page;
}

function pagesIn(tx: Transaction, folder: string): [string, Page][] {
  const [author, { room, game }] = [senderOf(tx), tx.state];
  const pages = entriesOf(room.pages).filter(
    ([, page]) =>
      isAuthor(author, page) &&
      !page.binned &&
      isWithin(page.folder, folder) &&
      isThere(game, page),
  );
  return pages.length > 0 ? pages : refuse('You have no such folder.');
}

function write(tx: Transaction, command: CommandOf<'write-handout'>): void {
  const { handout: id, base, folder = '' } = command;
  const [author, found] = [senderOf(tx), pageIn(tx.state.room.pages, id)];
  if (found && !isAuthor(author, found)) refuse(NOT_YOURS, 'forbidden');
  const stored = found && keepTyping(tx, id, found);
  const longest = author.role === 'gm' ? LIMITS.pageLength : LIMITS.playerPageLength;
  if (command.text.length > longest)
    refuse(
      `That is ${counted(command.text.length - longest, 'character')} more than a page can hold.`,
    );
  // A page of a player's is at its longest when others have written in it.
  if (base && base.text.length > Math.max(longest, LIMITS.sharedPageLength))
    refuse('The edit’s base is longer than any page of yours can have been.', 'malformed');
  const naming = { base: base?.title, stored: stored?.title, text: command.title };
  const title = textAfter(tx, naming, LIMITS.titleLength, 'title').replaceAll('\n', '/');
  const edit = {
    base: base?.text,
    stored: base && stored && textOf(tx, stored),
    text: command.text,
  };
  const wording = keepText(tx, textAfter(tx, edit, longest));
  if (!stored) {
    setPages(tx, { [id]: newPage(tx, { title, folder, ...wording }) });
    return;
  }
  // An edit outlasts the deleting of its page, but must not show that again.
  const kept = stored.binned ? { ...outOfBin(stored), shownTo: [] } : stored;
  const page = reworded(tx, workedOn(kept), wording);
  setPages(tx, { [id]: page });
  if (title !== page.title)
    refile(tx, { [id]: { ...ownPage(tx, id), title, toldAt: tx.env.now() } });
}

/** A page that was shown to the GM by someone whose seat is gone. It keeps nothing that was theirs alone. */
function abandoned(tx: Transaction, id: string): Page | null {
  const [gm, { room }] = [senderOf(tx), tx.state];
  const page = pageIn(room.pages, id);
  if (!page || page.byGm || page.binned || gm.role !== 'gm' || !has(page, gm)) return null;
  if (room.seats[page.author]?.status === 'seated') return null;
  const { about: _, ...rest } = page;
  return { ...rest, author: gm.id, byGm: true, folder: page.shownIn ?? '' };
}

function bin(tx: Transaction, ids: string[], on: boolean): void {
  const pages = ids.map((id): [string, Page] => {
    const page = (on ? abandoned(tx, id) : null) ?? workedOn(ownPage(tx, id));
    return [id, on ? { ...page, binned: true } : outOfBin(page)];
  });
  setPages(tx, Object.fromEntries(pages));
}

function restore(tx: Transaction, { page: id, revision }: CommandOf<'restore-version'>): void {
  const [writer, found] = [senderOf(tx), pageIn(tx.state.room.pages, id)];
  const was = found && writesIn(found, writer) ? found : openPage(tx, id);
  const version = earlierFor(was, writer).find((each) => each.revision === revision);
  if (!version && revision !== was.revision) refuse('The page has no such version.');
  const [page, text] = [keepTyping(tx, id, was), textOf(tx, { revision })];
  const own = version?.sharedWith && !page.shared ? withoutNamedFiles(tx, page, text) : text;
  if (revision !== page.revision)
    setPages(tx, { [id]: reworded(tx, workedOn(page), keepText(tx, own)) });
}

export const journalFeature = {
  events: journalEvents,
  commands: {
    'write-handout': forAuthors(write),

    'show-handout': forAuthors((tx, { handout: id, to }) => show(tx, [[id, openPage(tx, id)]], to)),

    'show-folder': forAuthors((tx, { folder, to }) => show(tx, pagesIn(tx, folder), to, folder)),

    'remove-handout': forAuthors((tx, { handout: id }) => {
      if (!abandoned(tx, id)) openPage(tx, id);
      bin(tx, [id], true);
    }),

    'bin-pages': forAuthors((tx, { pages, on }) => bin(tx, pages, on)),

    'file-page': forAuthors((tx, { page: id, ...to }) => {
      const page = workedOn(openPage(tx, id));
      const { title = page.title, folder = page.folder } = to;
      const toldAt = title === page.title ? page.toldAt : tx.env.now();
      refile(tx, { [id]: { ...page, title, folder, toldAt } });
    }),

    'move-folder': forAuthors((tx, { from, to }) => {
      const moved = pagesIn(tx, from).map(([id, page]): [string, Page] => {
        const folder = (to + page.folder.slice(from.length)).replace(/^\//, '');
        if (folder.length > LIMITS.folderLength) refuse('That would nest the folders too deep.');
        return [id, { ...workedOn(page), folder }];
      });
      refile(tx, Object.fromEntries(moved));
    }),

    'restore-version': forAuthors(restore),

    'pin-page': forAuthors((tx, { page: id, to }) => {
      const { about: _, ...page } = workedOn(openPage(tx, id));
      setPages(tx, { [id]: to ? { ...page, about: to } : page });
    }),
  },
} satisfies Feature;
