// Renaming and moving pages, so that every link goes on meaning what it did.
import { keyOf, type Link, linkNameOf, linksIn, relinked, withLinks } from '@dodeca/journal';
import type { Page } from '../../kernel/page.ts';
import type { TableState } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { entriesOf, pageIn } from '../../kernel/volumes.ts';
import { directoriesFor, findIn, isThere, startOf } from './access.ts';
import { keepText, type Pages, reworded, setPages, textOf, textsOf } from './pages.ts';
import { marginOf, withMarginOf } from './together/rewriting.ts';
import { keepTyping, liveText } from './together/tail.ts';

/** Whether whoever reads `page` can read `other` too, and so may learn its new title. */
const isKnownBeside = ({ shownTo }: Page, other: Page): boolean =>
  other.shownTo === 'everyone' ||
  (shownTo !== 'everyone' && shownTo.every((seat) => other.shownTo.includes(seat)));

/** Gives what a link of one page has to become, or null if it still leads where it did. */
function mender(
  before: TableState,
  after: TableState,
  was: Page,
  now: Page,
): (link: Link) => string | null {
  const [old, present] = [directoriesFor(before, was), directoriesFor(after, now)];
  return (link) => {
    const meant = link.kind === 'file' ? findIn(old, was, link.target) : null;
    const page = pageIn(after.room.pages, meant ?? '');
    if (!meant || !page || findIn(present, now, link.target) === meant) return null;
    const targets = present.flatMap((each) => each.targetFor(meant, startOf(now)) ?? []);
    // A link that fell to a private namesake would tell the renamer of it.
    const qualified = `${page.author}/${linkNameOf(page.title)}`;
    const target =
      [...targets, qualified].find((each) => findIn(present, now, each) === meant) ?? targets[0];
    return target ? relinked(link, target, !now.shared && !isKnownBeside(now, page)) : null;
  };
}

function linksOf(tx: Transaction, pages: Page[]): Link[][] {
  const stored = pages.flatMap(({ revision }) => (tx.texts.has(revision) ? [] : revision));
  const links = (tx.env.texts?.linksIn(stored) ?? []).reverse();
  return pages.map(({ revision }) => {
    const written = tx.texts.get(revision);
    return written === undefined ? (links.pop() ?? []) : linksIn(written);
  });
}

/** A margin's links mean what they would in a private page of the GM's. */
function mendMargins(tx: Transaction, before: TableState): void {
  const asMargin = ({ shared: _, ...page }: Page): Page => ({ ...page, byGm: true, shownTo: [] });
  for (const [id, page] of entriesOf(tx.state.room.pages)) {
    if (!page.margin) continue;
    const mend = mender(
      before,
      tx.state,
      asMargin(pageIn(before.room.pages, id) ?? page),
      asMargin(page),
    );
    const [margin, mended] = [marginOf(tx, page), withLinks(marginOf(tx, page), mend)];
    if (mended !== margin) setPages(tx, { [id]: withMarginOf(tx, page, mended) });
  }
}

/** Sets pages that have a new title or folder, and mends the links that this would lead astray. */
export function refile(tx: Transaction, moved: Pages): void {
  const before = tx.state;
  setPages(tx, moved);
  const after = tx.state;
  const names = new Set(
    Object.entries(moved).flatMap(([id, { title }]) =>
      [title, pageIn(before.room.pages, id)?.title ?? ''].map(keyOf),
    ),
  );
  const all = entriesOf(after.room.pages).filter(([, page]) => isThere(after.game, page));
  const links = linksOf(
    tx,
    all.map(([, page]) => page),
  );
  const astray = all.flatMap(([id, page], index) => {
    const own = page.shared
      ? linksIn(liveText(textOf(tx, page), after.room.typing[id]))
      : links[index];
    const doubtful = (own ?? []).filter(({ name }) => id in moved || names.has(name));
    if (doubtful.length === 0) return [];
    const mend = mender(before, after, pageIn(before.room.pages, id) ?? page, page);
    return doubtful.some((link) => mend(link) !== null)
      ? { id, page: keepTyping(tx, id, page), mend }
      : [];
  });
  const texts = textsOf(
    tx,
    astray.map(({ page }) => page.revision),
  );
  const mended = astray.map(
    ({ id, page, mend }, index) =>
      [id, reworded(tx, page, keepText(tx, withLinks(texts[index] ?? '', mend)))] as const,
  );
  setPages(tx, Object.fromEntries(mended));
  mendMargins(tx, before);
}
