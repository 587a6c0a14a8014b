import { filedAt } from '@dodeca/journal';
import type { CommandOf } from '@dodeca/protocol';
import { type Circle, circleOf } from '../../kernel/channels.ts';
import type { Page } from '../../kernel/page.ts';
import { seatedAt, senderOf } from '../../kernel/sender.ts';
import type { Room, Seat } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { gmsOf } from '../seats/seat.ts';
import { has } from './access.ts';
import { journalEvents } from './events.ts';
import { setPages, workedOn } from './pages.ts';

/** The GMs share one log, which must not name a page that only some of them have. */
function toldOf(room: Room, page: Page, seats: Seat[]): Circle {
  return gmsOf(room).every((gm) => has(page, gm))
    ? circleOf(seats)
    : { gm: false, players: seats.map(({ id }) => id) };
}

/** Gives pages their readers, and tells those who are new to any. With `folder`, they see its name. */
export function show(
  tx: Transaction,
  pages: [string, Page][],
  to: CommandOf<'show-handout'>['to'],
  folder?: string,
): void {
  const author = senderOf(tx);
  const readers =
    to === 'everyone'
      ? null
      : [...new Set(to)]
          .sort()
          .filter((seat) => seat !== author.id)
          .map((seat) => seatedAt(tx, seat));
  const shownTo = readers?.map((seat) => seat.id) ?? 'everyone';
  const outer = filedAt(folder ?? '').folder;
  const shown = pages.map(([id, page]): [string, Page] => {
    const hadReaders = page.shownTo.length > 0;
    const shownIn = folder
      ? page.folder.slice(outer ? outer.length + 1 : 0)
      : hadReaders && page.shownIn;
    const { shownIn: _, ...rest } = workedOn(page);
    return [id, { ...rest, shownTo, ...(shownIn && { shownIn }), toldAt: tx.env.now() }];
  });
  setPages(tx, Object.fromEntries(shown));

  const lacks = ({ shownTo: had }: Page, seat?: Seat): boolean =>
    had !== 'everyone' && !(seat && had.includes(seat.id));
  const newcomers = readers?.filter((seat) => pages.some(([, page]) => lacks(page, seat)));
  const [id, page] = shown[pages.findIndex(([, each]) => lacks(each))] ?? [];
  if (!id || !page || newcomers?.length === 0) return;
  tx.emit(journalEvents, {
    type: 'handout-shown',
    id,
    by: page.byGm ? 'The GM' : author.name,
    title: folder ? filedAt(folder).title : page.title,
    to: newcomers ? toldOf(tx.state.room, page, [author, ...newcomers]) : null,
  });
}
