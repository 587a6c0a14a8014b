import { LIMITS } from '@dodeca/protocol';
import { type Circle, circleOf } from '../../kernel/channels.ts';
import { anySeat, evenIfPaused, type Feature } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { seatedAt, senderOf } from '../../kernel/sender.ts';
import type { Handout, Room, Seat } from '../../kernel/state.ts';
import { Transaction } from '../../kernel/transaction.ts';
import { gmsOf } from '../seats/seat.ts';
import { textAfter } from '../texts/merge.ts';
import { handoutEvents } from './events.ts';
import { has, isAuthor } from './view.ts';

const NOT_YOURS = 'You have no such handout.';

/** Someone else's gets the same words as one that never was. */
function ownHandout(tx: Transaction, id: string): Handout {
  const handout = tx.state.room.handouts[id];
  return handout && isAuthor(senderOf(tx), handout) ? handout : refuse(NOT_YOURS);
}

function blankHandout(tx: Transaction): Pick<Handout, 'author' | 'byGm' | 'shownTo'> {
  const author = senderOf(tx);
  const own = Object.values(tx.state.room.handouts).filter((each) => isAuthor(author, each));
  if (own.length >= LIMITS.handoutsPerSeat) {
    refuse(`You have ${LIMITS.handoutsPerSeat} notes, which is the most. Delete one first.`);
  }
  return { author: author.id, byGm: author.role === 'gm', shownTo: [] };
}

/** The GMs share one log, which must not name a note that only some of them have. */
function toldOf(room: Room, handout: Handout, seats: Seat[]): Circle {
  return gmsOf(room).every((gm) => has(handout, gm))
    ? circleOf(seats)
    : { gm: false, players: seats.map(({ id }) => id) };
}

export const handoutFeature = {
  events: handoutEvents,
  commands: {
    'write-handout': evenIfPaused(
      anySeat((tx, { handout: id, base, ...written }) => {
        const stored = tx.state.room.handouts[id];
        if (stored && !isAuthor(senderOf(tx), stored)) refuse(NOT_YOURS, 'forbidden');
        const merged = (part: 'title' | 'text', longest: number): string =>
          textAfter(
            tx,
            { base: base?.[part], stored: stored?.[part], text: written[part] },
            longest,
            part,
          );
        const title = merged('title', LIMITS.tableNameLength).replaceAll('\n', '/');
        const text = merged('text', LIMITS.handoutLength);
        const handout = { ...(stored ?? blankHandout(tx)), title, text };
        tx.emit(handoutEvents, { type: 'handout-set', id, handout });
      }),
    ),
    'show-handout': evenIfPaused(
      anySeat((tx, { handout: id, to }) => {
        const [author, handout] = [senderOf(tx), ownHandout(tx, id)];
        const { title, shownTo: had } = handout;
        const readers =
          to === 'everyone'
            ? null
            : [...new Set(to)]
                .sort()
                .filter((seat) => seat !== author.id)
                .map((seat) => seatedAt(tx, seat));
        const shown: Handout = {
          ...handout,
          shownTo: readers?.map((seat) => seat.id) ?? 'everyone',
        };
        tx.emit(handoutEvents, { type: 'handout-set', id, handout: shown });
        const newcomers = readers?.filter((seat) => !had.includes(seat.id));
        if (had === 'everyone' || newcomers?.length === 0) return;
        const circle = newcomers ? toldOf(tx.state.room, shown, [author, ...newcomers]) : null;
        tx.emit(handoutEvents, {
          type: 'handout-shown',
          id,
          by: handout.byGm ? 'The GM' : author.name,
          title,
          to: circle,
        });
      }),
    ),
    'remove-handout': evenIfPaused(
      anySeat((tx, { handout: id }) => {
        ownHandout(tx, id);
        tx.emit(handoutEvents, { type: 'handout-set', id, handout: null });
      }),
    ),
  },
} satisfies Feature;
