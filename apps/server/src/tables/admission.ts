import type { Room, Seat } from '@dodeca/engine';
import type { Farewell } from '@dodeca/protocol';
import { hashKey, sameSecret } from '../secrets.ts';

export type Member = { is: 'seated' | 'knocking'; seat: Seat } | { is: 'spectator' };
export type Admission = Member | ({ is: 'barred' } & Farewell);

export type Link = { kind: 'player' | 'spectator' } | { kind: 'seat'; seat: Seat };

export const NO_TABLE: Farewell = {
  code: 'no-table',
  reason: 'There is no such table on this server.',
};

export const DELETED: Farewell = { code: 'deleted', reason: 'The GM has deleted this table.' };

const REASONS = {
  removed: 'The GM has closed your seat at this table.',
  moved: 'Your seat has moved to another device.',
  'link-renewed': 'The GM has renewed the spectator link.',
  'no-seat': 'This seat has moved to another device, or the link has been renewed.',
} as const;

/** Who holds this key as the room stands now. `was` only makes a refusal more exact. */
export function identify(room: Room, key: string, was?: Member): Admission {
  const keyHash = hashKey(key);
  const seat = Object.values(room.seats).find((each) => each.keyHash === keyHash);
  if (seat && seat.status !== 'removed') return { is: seat.status, seat };
  if (sameSecret(key, room.links.spectator)) return { is: 'spectator' };
  const lost = was?.is === 'spectator' ? 'link-renewed' : 'moved';
  const code = seat ? 'removed' : was ? lost : 'no-seat';
  return { is: 'barred', code, reason: REASONS[code] };
}

export function linkWith({ links, seats }: Room, code: string): Link | null {
  if (sameSecret(code, links.player)) return { kind: 'player' };
  if (sameSecret(code, links.spectator)) return { kind: 'spectator' };
  const seat = Object.values(seats).find(
    ({ role, handover }) =>
      (handover !== null && sameSecret(code, handover)) ||
      (role === 'gm' && sameSecret(code, links.recovery)),
  );
  return seat ? { kind: 'seat', seat } : null;
}
