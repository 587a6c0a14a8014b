// Renaming and moving pages, along with the links to them.
import { LinkedText } from '@dodeca/journal';
import { LIMITS } from '@dodeca/protocol';
import { workedOut } from '../../kernel/environment.ts';
import type { Page } from '../../kernel/page.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { entriesOf, pageIn } from '../../kernel/volumes.ts';
import { authorOf, has, isAuthor, isThere } from './access.ts';
import { type Mending, mendingOf, type Part } from './mending.ts';
import { type Pages, reworded, setPages } from './pages.ts';
import { rewriteShared } from './together/rewriting.ts';
import { mustHaveRoom } from './wording.ts';

/** The margins, and the texts of those who have any of these pages. No other can link to them. */
function partsBeside(tx: Transaction, moved: Page[]): Part[] {
  const { room, game } = tx.state;
  const concerned = new Map<string, boolean>();
  const parts: [id: string, page: Page, isMargin: boolean, revision: string][] = [];
  for (const [id, page] of entriesOf(room.pages)) {
    if (!isThere(game, page)) continue;
    const author = page.byGm ? `gm ${page.author}` : page.author;
    if (!concerned.has(author))
      concerned.set(
        author,
        moved.some((each) => has(each, authorOf(page))),
      );
    if (concerned.get(author)) parts.push([id, page, false, page.revision]);
    if (page.margin) parts.push([id, page, true, page.margin]);
  }
  const revisions = parts.map(([, , , revision]) => revision).filter((each) => !tx.texts.has(each));
  const held = (tx.env.texts?.linked(revisions) ?? []).reverse();
  return parts.map(([id, page, isMargin, revision]) => {
    const written = tx.texts.get(revision);
    const stored = (written === undefined && held.pop()) || new LinkedText(written ?? '');
    return { id, page, isMargin, stored };
  });
}

/** Someone else's page stops nobody, since the refusal would tell of it. */
function refuseIfLeft(tx: Transaction, { left }: Mending): void {
  const own = left.find(({ page }) => isAuthor(senderOf(tx), page));
  if (own?.as === 'full')
    refuse(`With its links mended, “${own.page.title}” would be longer than a page can be.`);
  if (own)
    refuse(
      `That would change links in more than ${LIMITS.playerMendedLength.toLocaleString('en')} characters of your pages.`,
    );
}

/** Sets pages that have a new title or folder, and mends the links that this would lead astray. */
export function refile(tx: Transaction, moved: Pages): void {
  const parts = partsBeside(tx, Object.values(moved));
  const mending = workedOut(tx.env, 'mending', mendingOf(tx.state, moved, parts));
  refuseIfLeft(tx, mending);
  const { mended } = mending;
  if (mended.length > 0)
    mustHaveRoom(
      tx,
      mended.reduce((sum, { text }) => sum + text.length, 0),
    );
  const changed = { ...moved };
  for (const { id, page, isMargin, text, wording, changes } of mended) {
    tx.texts.set(wording.revision, text);
    const now = changed[id] ?? page;
    if (isMargin) changed[id] = { ...now, margin: wording.revision };
    else if (!changes) changed[id] = reworded(tx, now, wording);
  }
  setPages(tx, changed);
  for (const { id, page, wording, changes } of mended)
    if (changes) rewriteShared(tx, id, pageIn(tx.state.room.pages, id) ?? page, wording, changes);
}
