import type { Seen } from '@dodeca/client';
import { type CreatureView, isOfParty, type SeatedView, type SeatId } from '@dodeca/protocol';

export interface Person extends SeatedView {
  seat: SeatId;
  here: boolean;
  heroes: CreatureView[];
  borrowed: CreatureView[];
}

const rankOf = ({ role, isOwner }: SeatedView): number => Number(role === 'gm') + Number(isOwner);

export const ownsTable = ({ table, seat }: Seen): boolean =>
  table?.seats[seat?.id ?? '']?.isOwner ?? false;

/** Everyone with a seat, the GM first. Heroes that no player has taken up are the GM's. */
export function companyOf({ table, presence }: Seen): Person[] {
  const creatures = Object.values(table?.creatures ?? {});
  const party = creatures.filter(isOfParty);
  return Object.entries(table?.seats ?? {})
    .map(([seat, seated]) => ({
      ...seated,
      seat,
      here: presence.seats.includes(seat),
      heroes: party.filter(({ owner }) => owner === (seated.isOwner ? null : seat)),
      borrowed: creatures.filter(({ lentTo }) => lentTo === seat),
    }))
    .sort((one, other) => rankOf(other) - rankOf(one));
}

export const watchingWords = (spectators: number): string =>
  spectators === 0 ? 'Nobody watching' : `${spectators} watching`;
