import { type HandoutView, LIMITS, type ListedPage } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import { EMPTY_TABLE, type Room, type TableState } from '../../kernel/state.ts';
import { gmsOf } from '../seats/seat.ts';
import { ofVolumes, type Reader, type Standing, standingOf } from './access.ts';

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

const latestFirst = (a: [string, Entry], b: [string, Entry]): number =>
  b[1].changedAt - a[1].changedAt || byId(a, b);

/** What one volume adds to a journal. */
interface Part {
  had: [string, ListedPage][];
  sum: number;
  latest: [string, Entry][];
}

function withLatest(some: Part['latest'], { latest }: Part): Part['latest'] {
  const [last, [first]] = [some[LIMITS.pagesInView - 1], latest];
  if (!first || (last && latestFirst(last, first) < 0)) return some;
  return [...some, ...latest].sort(latestFirst).slice(0, LIMITS.pagesInView);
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
  const standingTo = standingOf(table.room, reader);
  function partOf(there: readonly [string, Page][]): Part {
    const part: Part = { had: [], sum: 0, latest: [] };
    for (const [id, page] of there) {
      const standing = standingTo(page);
      if (!standing) continue;
      const entry = ENTRIES[standing](page);
      part.had.push([id, entry.page]);
      part.sum += hashOf(id, entry.hash);
      const isElsewhere =
        seat && (page.shownTo === 'everyone' || (page.cameWith && 'note' in page.cameWith));
      if (!page.binned && !isElsewhere) part.latest.push([id, entry]);
    }
    part.latest = part.latest.sort(latestFirst).slice(0, LIMITS.pagesInView);
    return part;
  }
  return ofVolumes(
    table,
    JSON.stringify([seat?.id, seat?.role, secrets, onlookers]),
    partOf,
    (parts) => ({
      pages: () => new Map(parts.flatMap(({ had }) => had)),
      stamp: parts.reduce((all, { sum }) => all + sum, 0).toString(36),
      latest: latestOf(parts.reduceRight(withLatest, [])),
    }),
  );
}

/** What everyone has. Showing a page ends its tie to the game, so any game will do. */
export const openJournalOf = (room: Room): Journal =>
  journalOf({ room, game: EMPTY_TABLE.game }, { seat: undefined, secrets: false });
