import { LIMITS, type SeatId } from '@dodeca/protocol';
import { evenIfPaused, type Feature, gmOnly, itsPlayer } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Seat } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { textAfter } from '../texts/merge.ts';
import { seatEvents } from './events.ts';
import { mustBeOwner } from './roles.ts';
import { isPresent, mustHaveFreeSeat, namesake } from './seat.ts';

function seatAt(tx: Transaction, id: SeatId): Seat {
  const seat = tx.state.room.seats[id];
  return seat && isPresent(seat) ? seat : refuse('That person has left the table.');
}

/** Nothing of a removed seat is thrown away, so it comes back whole. */
export function restore(tx: Transaction, { id, name }: Seat): void {
  mustHaveFreeSeat(tx.state.room);
  if (namesake(tx.state.room, name))
    refuse(`Someone here is called ${name} now. Remove that seat first, to restore the old one.`);
  tx.emit(seatEvents, { type: 'seat-admitted', seat: id, name });
}

function seatToOffer(tx: Transaction, id: SeatId): Seat {
  const seat = seatAt(tx, id);
  if (seat.role === 'gm') mustBeOwner(tx, 'hand over a GM’s seat');
  return seat;
}

export const seatFeature = {
  events: seatEvents,
  commands: {
    'set-knocking': gmOnly((tx, { on }) => {
      tx.emit(seatEvents, { type: 'knocking-set', on });
      for (const { id, name, status } of Object.values(tx.state.room.seats))
        if (!on && status === 'knocking')
          tx.emit(seatEvents, { type: 'seat-admitted', seat: id, name });
    }),
    'rename-table': gmOnly((tx, { name }) => tx.emit(seatEvents, { type: 'table-renamed', name })),
    'open-everything': gmOnly((tx, { on }) => {
      if (on !== tx.state.room.opened) tx.emit(seatEvents, { type: 'everything-opened', on });
    }),
    admit: gmOnly((tx, { seat }) => {
      const { name, status } = seatAt(tx, seat);
      if (status !== 'knocking') refuse(`${name} is already at the table.`, 'stale');
      tx.emit(seatEvents, { type: 'seat-admitted', seat, name });
    }),
    'remove-seat': gmOnly((tx, { seat }) => {
      const { name, role, isOwner } = seatAt(tx, seat);
      if (isOwner) refuse('The GM cannot be removed from the table.');
      if (role === 'gm') refuse(`${name} is a co-GM, and has to be made a player first.`);
      tx.emit(seatEvents, { type: 'seat-removed', seat });
    }),
    'restore-seat': gmOnly((tx, { seat: id }) => {
      const seat = tx.state.room.seats[id];
      if (seat?.status !== 'removed') refuse('There is no such seat to restore.', 'stale');
      restore(tx, seat);
    }),
    'renew-links': gmOnly((tx, { links }) => {
      if (links.includes('recovery')) mustBeOwner(tx, 'renew the recovery link');
      const renewed = Object.fromEntries(links.map((link) => [link, tx.env.secret()]));
      tx.emit(seatEvents, { type: 'links-renewed', links: renewed });
    }),
    note: evenIfPaused(
      itsPlayer((tx, { creature, base, text: written }) => {
        const [{ id }, seat] = [tx.anyCreature(creature), senderOf(tx).id];
        const stored = tx.state.room.notes[seat]?.[id];
        const text = textAfter(tx, { base, stored, text: written }, LIMITS.noteLength);
        tx.emit(seatEvents, { type: 'noted', seat, creature: id, text });
      }),
    ),
    'hand-over': gmOnly((tx, { seat }) => {
      const { name, status, handover } = seatToOffer(tx, seat);
      if (status !== 'seated') refuse(`Let ${name} in first.`);
      // One that is open may have been sent.
      if (!handover) tx.emit(seatEvents, { type: 'seat-offered', seat, code: tx.env.secret() });
    }),
    'cancel-handover': gmOnly((tx, { seat }) =>
      tx.emit(seatEvents, { type: 'seat-offered', seat: seatToOffer(tx, seat).id, code: null }),
    ),
  },
} satisfies Feature;
