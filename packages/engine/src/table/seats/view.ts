import type { Claimant, KeysView, Links, SeatId } from '@dodeca/protocol';
import type { Seat } from '../../kernel/state.ts';
import { answersFor } from './devices.ts';
import { devicesOf } from './seat.ts';

export const NO_LINKS: Links = { player: '', spectator: '', recovery: '' };

const claimantsOf = (seat: Seat): Claimant[] =>
  devicesOf(seat, 'claiming').map(({ id, label }) => ({
    seat: seat.id,
    name: seat.name,
    device: id,
    label,
  }));

export function keysView(seats: Record<SeatId, Seat>, own: Seat): KeysView {
  return {
    devices: devicesOf(own, 'open').map(({ id, label, since }) => ({ id, label, since })),
    pairing: own.pairing,
    hasPassphrase: own.passphraseHash !== null,
    claimants: Object.values(seats)
      .filter((seat) => answersFor(own, seat))
      .flatMap(claimantsOf),
  };
}
