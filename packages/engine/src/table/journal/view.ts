import { type HandoutView, LIMITS, type ListedPage } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import { EMPTY_TABLE, type Room, type TableState } from '../../kernel/state.ts';
import { gmsOf } from '../seats/seat.ts';
import { ofPages, type Reader, type Standing, standingOf } from './access.ts';

type Table = Pick<TableState, 'room' | 'game'>;

interface Entry {
  page: ListedPage;
  /** Of `page`. */
  hash: number;
  changedAt: number;
}

/** FNV-1a. It is of nothing but what its reader is sent, so it need keep no secret. */
function hashOf(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

const entryOf = (page: ListedPage, changedAt: number): Entry => ({
  page,
  hash: hashOf(JSON.stringify(page)),
  changedAt,
});

function asShown({ title, told, author, byGm, shownTo, shownIn = '' }: Page): ListedPage {
  const readers = shownTo === 'everyone' ? shownTo : null;
  return { title, revision: told, author, byGm, shownTo: readers, folder: shownIn };
}

const sharingOf = ({ shared, margin }: Page, isGm: boolean): Partial<ListedPage> => ({
  ...(shared && { shared }),
  ...(isGm && margin && { margin }),
});

/** `cached` also compares arguments, which is felt when thousands are asked for at each commit. */
function once(workOut: (page: Page) => Entry): (page: Page) => Entry {
  const known = new WeakMap<Page, Entry>();
  return (page) => {
    let entry = known.get(page);
    if (!entry) known.set(page, (entry = workOut(page)));
    return entry;
  };
}

const ENTRIES: Record<Standing, (page: Page) => Entry> = {
  author: once((page) => {
    const { title, revision, author, byGm, shownTo, folder, about, binned } = page;
    const listed = { title, revision, author, byGm, shownTo, folder, about, binned };
    return entryOf(
      Object.assign(listed, sharingOf(page, byGm)),
      Math.max(page.savedAt, page.toldAt),
    );
  }),
  gm: once((page) =>
    entryOf({ ...asShown(page), revision: page.revision, ...sharingOf(page, true) }, page.savedAt),
  ),
  reader: once((page) => entryOf({ ...asShown(page), ...sharingOf(page, false) }, page.toldAt)),
};

/** The journal as one reader has it. */
export interface Journal {
  /** Only a listing needs them all. */
  pages(): ReadonlyMap<string, ListedPage>;
  /** It changes when any of them does. */
  stamp: string;
  /** For a view. A seat's leaves out those that everyone has. */
  latest: Record<string, HandoutView>;
}

const byId = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** Puts an entry among the latest, if it is one. */
function noteLatest(latest: [string, Entry][], id: string, entry: Entry): void {
  const isLater = ([other, { changedAt }]: [string, Entry]): boolean =>
    changedAt > entry.changedAt || (changedAt === entry.changedAt && other < id);
  const place = latest.findLastIndex(isLater) + 1;
  if (place === LIMITS.pagesInView) return;
  latest.splice(place, 0, [id, entry]);
  latest.splice(LIMITS.pagesInView);
}

/** In the order of their ids, since the order of writing would tell how long one was kept back. */
const latestOf = (entries: [string, Entry][]): Journal['latest'] =>
  Object.fromEntries(
    entries.sort(byId).map(([id, { page }]) => {
      const { title, revision, author, byGm, shownTo } = page;
      return [id, { title, revision, author, byGm, shownTo }];
    }),
  );

export function journalOf(table: Table, reader: Reader): Journal {
  const { seat, secrets } = reader;
  const onlookers = secrets ? [] : gmsOf(table.room).map(({ id }) => id);
  return ofPages(table, JSON.stringify([seat?.id, seat?.role, secrets, onlookers]), (there) => {
    const standingTo = standingOf(table.room, reader);
    const had = there.filter(([, page]) => standingTo(page));
    const entryFor = (page: Page): Entry => ENTRIES[standingTo(page) ?? 'reader'](page);
    const latest: [string, Entry][] = [];
    let sum = 0;
    // From the newest, so that few have to make way for a later one.
    for (const [id, page] of had.toReversed()) {
      const entry = entryFor(page);
      sum += hashOf(id, entry.hash);
      const isElsewhere =
        seat && (page.shownTo === 'everyone' || (page.cameWith && 'note' in page.cameWith));
      if (!page.binned && !isElsewhere) noteLatest(latest, id, entry);
    }
    const pages = (): Map<string, ListedPage> =>
      new Map(had.map(([id, page]) => [id, entryFor(page).page]));
    return { pages, stamp: sum.toString(36), latest: latestOf(latest) };
  });
}

/** What everyone has. Showing a page ends its tie to the game, so any game will do. */
export const openJournalOf = (room: Room): Journal =>
  journalOf({ room, game: EMPTY_TABLE.game }, { seat: undefined, secrets: false });
