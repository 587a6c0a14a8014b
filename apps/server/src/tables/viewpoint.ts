import { type Audience, type Channel, type Listener, type Room, SPECTATORS } from '@dodeca/engine';
import type { SeatId } from '@dodeca/protocol';
import type { Member } from './admission.ts';

/** Whose eyes a view or a feed is for. */
export interface Viewpoint {
  audience: Audience;
  /** Null for a spectator, who may be kept behind the table. */
  seat: SeatId | null;
  /** It is the GM, looking over a shoulder. What a player keeps from the GM is then left out. */
  onlooker: boolean;
}

export const audienceOf = (member: Member): Audience =>
  member.is === 'seated' && member.seat.role === 'gm' ? 'gm' : 'party';

export const NOT_AS = 'Only the GM can view the table as one of its players.';

/** `as` is a player's seat or "spectator". Null when the member may not look that way. */
export function viewpointOf(room: Room, member: Member, as?: string): Viewpoint | null {
  const audience = audienceOf(member);
  if (as === undefined)
    return { audience, seat: member.is === 'spectator' ? null : member.seat.id, onlooker: false };
  const seat = room.seats[as];
  const known = as === 'spectator' || (seat?.role === 'player' && seat.status === 'seated');
  return audience === 'gm' && known
    ? { audience: 'party', seat: seat?.id ?? null, onlooker: true }
    : null;
}

export const listenerOf = ({ audience, seat }: Viewpoint): Listener =>
  audience === 'gm' ? audience : (seat ?? SPECTATORS);

/** Those whose entries go with the updates of a listener's view. */
export const storyChannels = (listener: Listener): Channel[] =>
  listener === 'gm' || listener === 'party' ? [listener] : ['party', `heard:${listener}`];

/** A seat's channels besides those. */
export function ownChannels({ audience, seat, onlooker }: Viewpoint): Channel[] {
  if (seat === null) return [];
  const shared: Channel[] = audience === 'gm' ? [] : [`seat:${seat}`];
  return onlooker ? shared : [...shared, `private:${seat}`];
}

export const channelsOf = (viewpoint: Viewpoint): Channel[] => [
  ...storyChannels(listenerOf(viewpoint)),
  ...ownChannels(viewpoint),
];
