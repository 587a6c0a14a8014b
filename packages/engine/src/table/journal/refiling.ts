// Renaming and moving pages, so that every link goes on meaning what it did.
import { keyOf, type Link, linksIn, relinked, withLinks } from '@dodeca/journal';
import type { Page } from '../../kernel/page.ts';
import type { TableState } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { directoriesFor, findIn, isThere } from './access.ts';
import { keepText, type Pages, reworded, setPages, textsOf } from './pages.ts';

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
    const page = after.room.pages[meant ?? ''];
    if (!meant || !page || findIn(present, now, link.target) === meant) return null;
    const [target] = present.flatMap((each) => each.targetFor(meant, now.folder) ?? []);
    return target ? relinked(link, target, !isKnownBeside(now, page)) : null;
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

/** Sets pages that have a new title or folder, and mends the links that this would lead astray. */
export function refile(tx: Transaction, moved: Pages): void {
  const before = tx.state;
  setPages(tx, moved);
  const after = tx.state;
  const names = new Set(
    Object.entries(moved).flatMap(([id, { title }]) =>
      [title, before.room.pages[id]?.title ?? ''].map(keyOf),
    ),
  );
  const all = Object.entries(after.room.pages).filter(([, page]) => isThere(after.game, page));
  const links = linksOf(
    tx,
    all.map(([, page]) => page),
  );
  const astray = all.flatMap(([id, page], index) => {
    const doubtful = (links[index] ?? []).filter(({ name }) => id in moved || names.has(name));
    if (doubtful.length === 0) return [];
    const mend = mender(before, after, before.room.pages[id] ?? page, page);
    return doubtful.some((link) => mend(link) !== null) ? { id, page, mend } : [];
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
}
