import type { HandoutView, SeatId } from '@dodeca/protocol';
import type { Handout, Room } from '../state.ts';
import { projectRecord } from '../views/memo.ts';

type Handouts = Record<string, HandoutView>;

/** In the order of their ids, since the order of writing would tell how long one was kept back. */
const listed = (room: Room, project: (handout: Handout) => HandoutView | null): Handouts =>
  projectRecord(
    Object.fromEntries(Object.entries(room.handouts).sort(([a], [b]) => (a < b ? -1 : 1))),
    project,
  );

export const publicHandouts = (room: Room): Handouts =>
  listed(room, ({ title, text, author, shownTo }) =>
    shownTo === 'everyone' ? { title, text, author, shownTo } : null,
  );

const has = ({ author, shownTo }: Handout, seat: SeatId): boolean =>
  shownTo !== 'everyone' && (author === seat || shownTo.includes(seat));

/** Without `secrets`, as when the GM looks over a player's shoulder, only those that the GM has too. */
export function seatHandouts(room: Room, seat: SeatId, secrets: boolean): Handouts {
  const gm = Object.values(room.seats).find(({ role }) => role === 'gm')?.id ?? '';
  return listed(room, (handout) => {
    if (!has(handout, seat) || !(secrets || has(handout, gm))) return null;
    const { title, text, author, shownTo } = handout;
    return { title, text, author, shownTo: author === seat && secrets ? shownTo : null };
  });
}
