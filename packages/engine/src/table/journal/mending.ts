// What the texts of a journal have to become when pages move, so that every link goes on meaning what it did.
import {
  changesBetween,
  type ChangeSet,
  keyOf,
  type Link,
  LinkedText,
  relinked,
  targetAmong,
  withLinks,
} from '@dodeca/journal';
import { LIMITS, type SeatId } from '@dodeca/protocol';
import type { Gradual } from '../../kernel/gradual.ts';
import type { Page } from '../../kernel/page.ts';
import type { TableState } from '../../kernel/state.ts';
import { pageIn, rebound } from '../../kernel/volumes.ts';
import { directoriesFor, findIn, startOf } from './access.ts';
import type { Pages } from './pages.ts';
import { liveText } from './together/tail.ts';
import { type Wording, wordingOf } from './wording.ts';

type Table = Pick<TableState, 'room' | 'game'>;

/** A page's stored text, or its margin. */
export interface Part {
  id: string;
  page: Page;
  isMargin: boolean;
  stored: LinkedText;
}

export interface Mended extends Omit<Part, 'stored'> {
  text: string;
  wording: Wording;
  /** For the writers of a shared page. */
  changes?: ChangeSet;
}

export interface Mending {
  mended: Mended[];
  /** Those whose links stay as they are, since the page would grow too long, or its author's are too many. */
  left: { page: Page; as: 'full' | 'many' }[];
}

/** Whether whoever reads `page` can read `other` too, and so may learn its new title. */
const isKnownBeside = ({ shownTo }: Page, other: Page): boolean =>
  other.shownTo === 'everyone' ||
  (shownTo !== 'everyone' && shownTo.every((seat) => other.shownTo.includes(seat)));

/** A margin's links mean what they would in a private page of the GM's. */
const asMargin = ({ shared: _, ...page }: Page): Page => ({ ...page, byGm: true, shownTo: [] });

/** For those of a page's targets that no longer lead where they did, what their links have to become. */
function* astrayAmong(
  targets: string[],
  [before, was]: [Table, Page],
  [after, now]: [Table, Page],
): Gradual<Map<string, (link: Link) => string>> {
  const astray = new Map<string, (link: Link) => string>();
  const old = directoriesFor(before, was);
  yield;
  const present = directoriesFor(after, now);
  for (const each of targets) {
    yield;
    const meant = findIn(old, was, each);
    if (!meant || findIn(present, now, each) === meant) continue;
    // A link that fell to a private namesake would tell the renamer of it.
    const target = targetAmong(present, meant, startOf(now));
    const page = pageIn(before.room.pages, meant);
    if (page && target)
      astray.set(each, (link) => relinked(link, target, !now.shared && !isKnownBeside(now, page)));
  }
  return astray;
}

function longestOf({ page, isMargin }: Part): number {
  // A page of a player's is at its longest when others have written in it.
  if (isMargin || page.shared) return LIMITS.sharedPageLength;
  if (page.byGm) return LIMITS.pageLength;
  return page.length > LIMITS.playerPageLength ? LIMITS.sharedPageLength : LIMITS.playerPageLength;
}

export function* mendingOf(before: Table, moved: Pages, parts: Part[]): Gradual<Mending> {
  const { room, game } = before;
  const after = { game, room: { ...room, pages: rebound(room.pages, Object.entries(moved)) } };
  const names = new Set<string>();
  for (const id of Object.keys(moved)) {
    for (const page of [moved[id], pageIn(room.pages, id)]) names.add(keyOf(page?.title ?? ''));
    yield;
  }
  const mending: Mending = { mended: [], left: [] };
  const rewritten = new Map<SeatId, number>();
  for (const part of parts) {
    yield;
    const { id, page, isMargin, stored } = part;
    const live = isMargin ? stored.text : liveText(stored.text, room.typing[id]);
    const doubtful = (live === stored.text ? stored : new LinkedText(live))
      .leads(moved[id] ? undefined : names)
      .flatMap(({ kind, target }) => (kind === 'file' ? target : []));
    if (doubtful.length === 0) continue;
    const seen = (each: Page): Page => (isMargin ? asMargin(each) : each);
    const astray = yield* astrayAmong(
      doubtful,
      [before, seen(page)],
      [after, seen(moved[id] ?? page)],
    );
    if (astray.size === 0) continue;
    if (!page.byGm && !isMargin) {
      const length = (rewritten.get(page.author) ?? 0) + live.length;
      rewritten.set(page.author, length);
      if (length > LIMITS.playerMendedLength) {
        mending.left.push({ page, as: 'many' });
        continue;
      }
    }
    const text = withLinks(live, (link) =>
      link.kind === 'file' ? (astray.get(link.target)?.(link) ?? null) : null,
    );
    yield;
    if (text.length > longestOf(part)) {
      mending.left.push({ page, as: 'full' });
      continue;
    }
    const changes = page.shared && !isMargin ? changesBetween(live, text) : undefined;
    yield;
    mending.mended.push({ id, page, isMargin, text, wording: wordingOf(text), changes });
  }
  return mending;
}
