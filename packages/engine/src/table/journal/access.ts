// Who has which page.
import { Directory, type Filed, filedAt, findAmong, underAuthor } from '@dodeca/journal';
import { cached, LIMITS } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import type { Game, Room, Seat, TableState } from '../../kernel/state.ts';
import { entriesIn, type Volume, type Volumes } from '../../kernel/volumes.ts';
import { gmsOf } from '../seats/seat.ts';

type Someone = Pick<Seat, 'id' | 'role'>;

/** What a GM writes is part of the game's preparation, and goes with the role. */
export const isAuthor = (seat: Someone, { author, byGm }: Page): boolean =>
  byGm ? seat.role === 'gm' : author === seat.id;

export const has = (page: Page, seat: Someone): boolean =>
  page.shownTo === 'everyone' || isAuthor(seat, page) || page.shownTo.includes(seat.id);

/** Whether the seat may type in it, along with others. */
export const writesIn = (page: Page, seat: Someone): boolean =>
  page.shared === true && !page.binned && has(page, seat);

/** Its author has them all, and other writers those that they could have read at the time. */
export const earlierFor = (page: Page, seat: Someone): NonNullable<Page['earlier']> =>
  (page.earlier ?? []).filter(
    ({ sharedWith: shownTo }) =>
      isAuthor(seat, page) || (shownTo && writesIn(page, seat) && has({ ...page, shownTo }, seat)),
  );

export const authorOf = ({ author, byGm }: Page): Someone => ({
  id: author,
  role: byGm ? 'gm' : 'player',
});

export function isThere({ scenes, packs }: Game, { cameWith }: Page): boolean {
  if (!cameWith) return true;
  if ('pack' in cameWith) return packs?.[cameWith.pack] !== undefined;
  return scenes[cameWith.scene]?.layout.notes[cameWith.note] !== undefined;
}

/** A spectator has no seat. Without `secrets`, the GM is looking over the seat's shoulder. */
export interface Reader {
  seat: Someone | undefined;
  secrets: boolean;
}

/** An author gets the text as it was written, and others what `asRead` leaves: a GM with its secret passages. */
export type Standing = 'author' | 'gm' | 'reader';

export function standingOf(room: Room, { seat, secrets }: Reader): (page: Page) => Standing | null {
  const readers = seat && (secrets ? [seat] : [seat, ...gmsOf(room)]);
  return (page) => {
    if (seat && secrets && isAuthor(seat, page)) return 'author';
    const isShown = readers?.every((each) => has(page, each)) ?? page.shownTo === 'everyone';
    if (!isShown || page.binned) return null;
    return seat?.role === 'gm' && secrets ? 'gm' : 'reader';
  };
}

type Entries = readonly [string, Page][];

/** One page for each thing that any came with. */
const tiedAmong = (pages: Page[]): Page[] => [
  ...new Map(
    pages.flatMap((page) => (page.cameWith ? [[JSON.stringify(page.cameWith), page]] : [])),
  ).values(),
];

const tiedIn = cached((volume: Volume) => tiedAmong(Object.values(volume)));
const tiedOf = cached((volumes: Volumes) => tiedAmong(volumes.flatMap((each) => tiedIn(each))));

/** The places in that list of those that are not there, as a part of a key. */
const absentAmong = cached((tied: Page[], game: Game): string =>
  tied.flatMap((page, index) => (isThere(game, page) ? [] : index)).join(),
);

/** A volume outlasts many commits, and each set of writers of a shared page has a key of its own. */
const MOST_REMEMBERED = 3 * LIMITS.seats;

const memoOf = cached((_pages: Volume | Volumes) => new Map<string, unknown>());

function remembered<Result>(pages: Volume | Volumes, key: string, workOut: () => Result): Result {
  const memo = memoOf(pages);
  if (!memo.has(key)) {
    if (memo.size >= MOST_REMEMBERED) memo.clear();
    memo.set(key, workOut());
  }
  return memo.get(key) as Result;
}

/**
 * Works something out of the pages that are there, a volume at a time, and joins the parts. Each is
 * done once for each key while its pages stay the same.
 */
export function ofVolumes<Part, Result>(
  { room: { pages }, game }: Pick<TableState, 'room' | 'game'>,
  key: string,
  workOut: (there: Entries) => Part,
  join: (parts: Part[]) => Result,
): Result {
  const partOf = (volume: Volume): Part =>
    remembered(volume, `${key} ${absentAmong(tiedIn(volume), game)}`, () =>
      workOut(entriesIn(volume).filter(([, page]) => isThere(game, page))),
    );
  return remembered(pages, `${key} ${absentAmong(tiedOf(pages), game)}`, () =>
    join(pages.map(partOf)),
  );
}

const asShown = ([id, { title, shownIn = '' }]: [string, Page]): [string, Filed] => [
  id,
  { title, folder: shownIn },
];

/** The pages that all who write in this one have, in the folders that they were shown in. */
function commonTo(state: Pick<TableState, 'room' | 'game'>, page: Page): Directory {
  const writers =
    page.shownTo === 'everyone'
      ? null
      : [authorOf(page), ...page.shownTo.flatMap((id) => state.room.seats[id] ?? [])];
  const isCommon = (each: Page): boolean =>
    !each.binned && (writers?.every((seat) => has(each, seat)) ?? each.shownTo === 'everyone');
  const key = `common ${writers?.map(({ id, role }) => id + role).join() ?? ''}`;
  return ofVolumes(
    state,
    key,
    (there) => there.filter(([, each]) => isCommon(each)).map(asShown),
    (parts) => new Directory(parts.flat()),
  );
}

/** What the links in this page can mean. In a shared one, nothing that is kept from any of its writers. */
export const directoriesFor = (
  state: Pick<TableState, 'room' | 'game'>,
  page: Page,
): Directory[] => (page.shared ? [commonTo(state, page)] : directoriesOf(state, authorOf(page)));

/** The seat's own pages, and failing those the others that it has. */
export function directoriesOf(
  state: Pick<TableState, 'room' | 'game'>,
  author: Someone,
): Directory[] {
  return ofVolumes(
    state,
    `directories ${author.role} ${author.id}`,
    (there) => there.filter(([, each]) => !each.binned && has(each, author)),
    (parts) => {
      const had = parts.flat();
      const others = had.filter(([, each]) => !isAuthor(author, each));
      return [
        new Directory(had.filter(([, each]) => isAuthor(author, each))),
        new Directory(others.map(asShown)),
        new Directory(others.map(([id, each]) => [id, underAuthor(each)])),
      ];
    },
  );
}

/** The folder that a page's links start from. The author's own may be a secret from other writers. */
export const startOf = (page: Page): string => (page.shared ? (page.shownIn ?? '') : page.folder);

/** The id of the page that a link in `page` leads to. */
export const findIn = (directories: Directory[], page: Page, target: string): string | null =>
  findAmong(directories, target, startOf(page));

export const attachmentsIn = cached(
  (attachments: Room['attachments']) =>
    new Directory(Object.entries(attachments).map(([path, id]) => [id, filedAt(path)])),
);
