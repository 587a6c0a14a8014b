import { type CreatureId, type Links, type SeatId, strong } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import type { Room, Seat } from '../state.ts';

export type SeatEvent =
  | { type: 'table-opened'; name: string; rules: string; links: Links }
  | { type: 'seat-taken'; seat: Seat }
  | { type: 'seat-admitted'; seat: SeatId; name: string }
  | { type: 'seat-removed'; seat: SeatId }
  | { type: 'seat-offered'; seat: SeatId; code: string }
  | { type: 'seat-claimed'; seat: SeatId; keyHash: string }
  | { type: 'knocking-set'; on: boolean }
  | { type: 'noted'; seat: SeatId; creature: CreatureId; text: string }
  | { type: 'links-renewed'; links: Partial<Links> }
  | { type: 'locks-changed'; links: Links; keyHash: string }
  | { type: 'table-renamed'; name: string }
  | { type: 'everything-opened'; on: boolean };

function changeSeat(room: Room, id: SeatId, change: Partial<Seat>): void {
  const seat = room.seats[id];
  if (seat) Object.assign(seat, change);
}

export const seatEvents: EventTable<SeatEvent> = {
  'table-opened': {
    evolve: ({ room }, { name, rules, links }) => Object.assign(room, { name, rules, links }),
  },
  'seat-taken': {
    evolve: ({ room }, { seat }) => (room.seats[seat.id] = { ...seat }),
    tell: ({ seat }) =>
      seat.role === 'player' && seat.status === 'seated'
        ? { line: [strong(seat.name), ' sits down'] }
        : null,
  },
  'seat-admitted': {
    evolve: ({ room }, { seat }) => changeSeat(room, seat, { status: 'seated' }),
    tell: ({ name }) => ({ line: [strong(name), ' sits down'] }),
  },
  'seat-removed': {
    evolve: ({ room }, { seat }) => changeSeat(room, seat, { status: 'removed', handover: null }),
  },
  'seat-offered': {
    evolve: ({ room }, { seat, code }) => changeSeat(room, seat, { handover: code }),
  },
  'seat-claimed': {
    evolve: ({ room }, { seat, keyHash }) => changeSeat(room, seat, { keyHash, handover: null }),
  },
  'knocking-set': {
    evolve: ({ room }, { on }) => (room.mustKnock = on),
  },
  noted: {
    evolve: ({ room }, { seat, creature, text }) => ((room.notes[seat] ??= {})[creature] = text),
  },
  'locks-changed': {
    evolve({ room }, { links, keyHash }) {
      room.links = { ...links };
      for (const seat of Object.values(room.seats)) {
        Object.assign(seat, { keyHash: seat.role === 'gm' ? keyHash : '', handover: null });
        if (seat.status === 'knocking') seat.status = 'removed';
      }
    },
  },
  'table-renamed': { evolve: ({ room }, { name }) => (room.name = name) },
  'everything-opened': {
    evolve: ({ room }, { on }) => (room.opened = on),
    tell: ({ on }) => ({
      line: [
        on
          ? 'The campaign is over. The replay now shows everything that the GM saw'
          : 'The replay keeps the GM’s secrets again',
      ],
    }),
  },
  'links-renewed': {
    evolve: ({ room }, { links }) => (room.links = { ...room.links, ...links }),
  },
};
