import type { Audience } from '@dodeca/engine';
import type { ClientMessages, Farewell, SeatId, ServerMessages } from '@dodeca/protocol';
import type { Server, Socket } from 'socket.io';
import type { Member } from '../tables/admission.ts';

/** What clients send, with every argument as unknown as it is until it has been parsed. */
type Unchecked = Record<keyof ClientMessages, (...args: unknown[]) => void>;

export type Sockets = Server<Unchecked, ServerMessages>;
export type Connection = Socket<Unchecked, ServerMessages>;

/** One connection to a table. Who it is comes from its key, never from a message. */
export interface Guest {
  socket: Connection;
  key: string;
  member: Member;
  /** Set when the GM looks through a player's eyes, or with no seat, a spectator's. */
  onlooker: { seat: SeatId | null } | null;
}

export const audienceOf = (member: Member): Audience =>
  member.is === 'seated' && member.seat.role === 'gm' ? 'gm' : 'party';

export function sendAway(socket: Connection, { code, reason }: Farewell): void {
  socket.emit('farewell', { code, reason });
  socket.disconnect();
}

export const audienceFor = ({ member, onlooker }: Guest): Audience =>
  onlooker ? 'party' : audienceOf(member);

export interface SeatRoom {
  seat: SeatId;
  room: string;
}

/** An onlooker has a room of its own, since a player's notes are not for the GM. */
export function seatRoomOf({ member, onlooker }: Guest): SeatRoom | null {
  const seat = onlooker ? onlooker.seat : member.is === 'seated' ? member.seat.id : null;
  return seat === null ? null : { seat, room: `${onlooker ? 'as' : 'seat'}:${seat}` };
}
