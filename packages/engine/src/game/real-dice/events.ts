import { housekeeping, type SeatId } from '@dodeca/protocol';
import { always, type EventTable } from '../../kernel/events.ts';
import type { Postponed } from '../../kernel/frames.ts';

export type RealDiceEvent =
  | { type: 'real-dice-allowed'; on: boolean }
  | { type: 'real-dice-used'; seat: SeatId; on: boolean }
  | { type: 'dice-awaited'; id: string; awaited: Postponed }
  | { type: 'dice-settled'; id: string };

export const realDiceEvents: EventTable<RealDiceEvent> = {
  'real-dice-allowed': {
    toAll: always,
    evolve: ({ room }, { on }) => (room.realDice.allowed = on),
    tell: ({ on }) => housekeeping(on ? 'The GM allows real dice' : 'Dodeca rolls all dice again'),
  },
  'real-dice-used': { evolve: ({ room }, { seat, on }) => (room.realDice.seats[seat] = on) },
  'dice-awaited': { evolve: ({ pending }, { id, awaited }) => (pending.awaited[id] = awaited) },
  'dice-settled': { evolve: ({ pending }, { id }) => Reflect.deleteProperty(pending.awaited, id) },
};
