import { type CreatureId, housekeeping, type Links, type SeatId, strong } from '@dodeca/protocol';
import { always, type EventTable, snapshotOf } from '../../kernel/events.ts';
import type { Page } from '../../kernel/page.ts';
import type { Room, Seat, TableState } from '../../kernel/state.ts';
import { entriesOf, rebound } from '../../kernel/volumes.ts';
import {
  addDevice,
  devicesOf,
  endDevices,
  type Key,
  type NewSeat,
  NO_CODES,
  ownerOf,
  seatFrom,
} from './seat.ts';

type Named = { seat: SeatId; name: string };

export type SeatEvent =
  | { type: 'table-opened'; name: string; rules: string; links: Links }
  | { type: 'seat-taken'; seat: NewSeat }
  | ({ type: 'seat-admitted' } & Named)
  | { type: 'seat-removed'; seat: SeatId }
  | { type: 'seat-offered'; seat: SeatId; code: string | null }
  | ({ type: 'seat-claimed'; seat: SeatId } & Key)
  | ({ type: 'role-set'; role: Seat['role'] } & Named)
  | { type: 'table-given'; from: Named; to: Named }
  | { type: 'knocking-set'; on: boolean }
  | { type: 'noted'; seat: SeatId; creature: CreatureId; text: string }
  | { type: 'links-renewed'; links: Partial<Links> }
  | ({ type: 'locks-changed'; links: Links } & Key)
  | { type: 'table-renamed'; name: string }
  | { type: 'everything-opened'; on: boolean };

export function changeSeat(room: Room, id: SeatId, change: Partial<Seat>): void {
  const seat = room.seats[id];
  if (seat) Object.assign(seat, change);
}

function endHandovers({ seats }: Room): void {
  for (const seat of Object.values(seats)) seat.handover = null;
}

function stepDown({ room, pending }: TableState, seat: SeatId): void {
  // A GM has seen every handover link, and been shown notes as the GM.
  endHandovers(room);
  const pages = snapshotOf(room.pages);
  const withdrawn = entriesOf(pages).flatMap(([id, page]): [string, Page][] =>
    !page.byGm && page.shownTo !== 'everyone' && page.shownTo.includes(seat)
      ? [[id, { ...page, shownTo: page.shownTo.filter((reader) => reader !== seat) }]]
      : [],
  );
  if (withdrawn.length > 0) room.pages = rebound(pages, withdrawn);
  // Their command that waits for dice needs a GM still.
  for (const awaited of Object.values(pending.awaited))
    if (awaited.sender === seat) awaited.sender = ownerOf(room)?.id ?? null;
}

export const seatEvents: EventTable<SeatEvent> = {
  'table-opened': {
    evolve: ({ room }, { name, rules, links }) => Object.assign(room, { name, rules, links }),
  },
  'seat-taken': {
    toAll: always,
    evolve: ({ room }, { seat }) => (room.seats[seat.id] = seatFrom(seat)),
    tell: ({ seat }) =>
      seat.role === 'player' && seat.status === 'seated'
        ? housekeeping(strong(seat.name), ' sits down')
        : null,
  },
  'seat-admitted': {
    toAll: always,
    evolve: ({ room }, { seat }) => changeSeat(room, seat, { status: 'seated' }),
    tell: ({ name }) => housekeeping(strong(name), ' sits down'),
  },
  'seat-removed': {
    evolve({ room }, { seat: id }) {
      const seat = room.seats[id];
      if (!seat) return;
      Object.assign(seat, NO_CODES, { status: seat.status === 'knocking' ? 'refused' : 'removed' });
      endDevices(seat, devicesOf(seat, 'claiming'), 'refused');
    },
  },
  'seat-offered': {
    evolve: ({ room }, { seat, code }) => changeSeat(room, seat, { handover: code }),
  },
  'seat-claimed': {
    evolve({ room }, { seat: id, ...key }) {
      const seat = room.seats[id];
      if (!seat) return;
      // Whoever had the seat may have left themselves a way back.
      Object.assign(seat, NO_CODES, { passphraseHash: null });
      endDevices(seat, devicesOf(seat, 'open'), 'moved');
      addDevice(seat, key, 'open');
    },
  },
  'role-set': {
    toAll: always,
    evolve(state, { seat, role }) {
      changeSeat(state.room, seat, { role, handover: null });
      if (role === 'player') stepDown(state, seat);
    },
    tell: ({ name, role }) =>
      housekeeping(strong(name), role === 'gm' ? ' is now a co-GM' : ' is a player again'),
  },
  'table-given': {
    toAll: always,
    evolve(state, { from, to }) {
      changeSeat(state.room, from.seat, { name: from.name, role: 'player', isOwner: false });
      changeSeat(state.room, to.seat, { role: 'gm', isOwner: true });
      stepDown(state, from.seat);
    },
    tell: ({ from, to }) => ({
      line: [strong(to.name), ' is now the GM, and the GM plays on as ', strong(from.name)],
    }),
  },
  'knocking-set': {
    evolve: ({ room }, { on }) => (room.mustKnock = on),
  },
  noted: {
    evolve: ({ room }, { seat, creature, text }) => ((room.notes[seat] ??= {})[creature] = text),
  },
  'locks-changed': {
    evolve({ room }, { links, ...key }) {
      room.links = { ...links };
      for (const seat of Object.values(room.seats)) {
        Object.assign(seat, NO_CODES, { devices: [], passphraseHash: null });
        if (seat.isOwner) addDevice(seat, key, 'open');
        if (seat.status === 'knocking') seat.status = 'refused';
      }
    },
  },
  'table-renamed': { evolve: ({ room }, { name }) => (room.name = name) },
  'everything-opened': {
    toAll: always,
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
    evolve({ room }, { links }) {
      room.links = { ...room.links, ...links };
      if (links.player !== undefined) endHandovers(room);
    },
  },
};
