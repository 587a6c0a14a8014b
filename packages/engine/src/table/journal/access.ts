// Who has which page.
import { Directory, filedAt } from '@dodeca/journal';
import { cached } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import type { Game, Room, Seat, TableState } from '../../kernel/state.ts';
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

/** Listing a record of thousands is slow, and by its keys least so. Nobody may change the list. */
export const entriesOf = cached((pages: Room['pages']) =>
  Object.keys(pages).map((id): [string, Page] => [id, pages[id] as Page]),
);

/** One page for each thing that any came with. */
const tiedIn = cached((pages: Room['pages']): Page[] => {
  const tied = entriesOf(pages).filter(([, { cameWith }]) => cameWith);
  return [...new Map(tied.map(([, page]) => [JSON.stringify(page.cameWith), page])).values()];
});

/** Their places in that list, as a part of a key. */
const absentOf = cached((pages: Room['pages'], game: Game): string =>
  tiedIn(pages)
    .flatMap((page, index) => (isThere(game, page) ? [] : index))
    .join(),
);

const memoOf = cached((_pages: Room['pages']) => new Map<string, unknown>());

/** Works something out of the pages that are there, once for each key while they stay the same. */
export function ofPages<Result>(
  { room: { pages }, game }: Pick<TableState, 'room' | 'game'>,
  key: string,
  workOut: (there: readonly [string, Page][]) => Result,
): Result {
  const absent = absentOf(pages, game);
  const [memo, name] = [memoOf(pages), `${key} ${absent}`];
  if (!memo.has(name)) {
    const all = entriesOf(pages);
    const there = absent ? all.filter(([, page]) => isThere(game, page)) : all;
    memo.set(name, workOut(there));
  }
  return memo.get(name) as Result;
}

/** The pages that all who write in this one have, in the folders that they were shown in. */
function commonTo(state: Pick<TableState, 'room' | 'game'>, page: Page): Directory {
  const writers =
    page.shownTo === 'everyone'
      ? null
      : [authorOf(page), ...page.shownTo.flatMap((id) => state.room.seats[id] ?? [])];
  const isCommon = (each: Page): boolean =>
    !each.binned && (writers?.every((seat) => has(each, seat)) ?? each.shownTo === 'everyone');
  const key = `common ${writers?.map(({ id, role }) => id + role).join() ?? ''}`;
  return ofPages(state, key, (there) => {
    const common = there.filter(([, each]) => isCommon(each));
    return new Directory(
      common.map(([id, { title, shownIn = '' }]) => [id, { title, folder: shownIn }]),
    );
  });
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
  return ofPages(state, `directories ${author.role} ${author.id}`, (there) => {
    const had = there.filter(([, each]) => !each.binned && has(each, author));
    const others = had.flatMap(([id, each]) =>
      isAuthor(author, each)
        ? []
        : [[id, { title: each.title, folder: each.shownIn ?? '' }] as const],
    );
    return [new Directory(had.filter(([, each]) => isAuthor(author, each))), new Directory(others)];
  });
}

/** The folder that a page's links start from. The author's own may be a secret from other writers. */
export const startOf = (page: Page): string => (page.shared ? (page.shownIn ?? '') : page.folder);

/** The id of the page that a link in `page` leads to. */
export const findIn = (directories: Directory[], page: Page, target: string): string | null =>
  directories.reduce<string | null>(
    (found, each) => found ?? each.find(target, startOf(page)),
    null,
  );

export const attachmentsIn = cached(
  (attachments: Room['attachments']) =>
    new Directory(Object.entries(attachments).map(([path, id]) => [id, filedAt(path)])),
);
