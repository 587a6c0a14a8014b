import type { SeatId, Telling } from '@dodeca/protocol';

/**
 * Where a feed entry is filed. A `seat:` channel has what one player shares with the GM, and a
 * `private:` one what the GM has no part in. While the party is split, each reader's `heard:`
 * stands in for `party`.
 */
export type Channel = 'gm' | 'party' | 'gallery' | `${'heard' | 'seat' | 'private'}:${string}`;

export interface Confidence {
  channels: Channel[];
  telling: Telling;
}

/** The people who share something. */
export interface Circle {
  gm: boolean;
  players: SeatId[];
}

export const circleOf = (seats: { id: SeatId; role: 'gm' | 'player' }[]): Circle => ({
  gm: seats.some(({ role }) => role === 'gm'),
  players: [...new Set(seats.flatMap(({ id, role }) => (role === 'player' ? id : [])))],
});

export const playerChannels = ({ gm, players }: Circle): Channel[] =>
  players.map((id): Channel => (gm ? `seat:${id}` : `private:${id}`));
