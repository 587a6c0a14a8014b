import { LIMITS, type SeatId } from '@dodeca/protocol';
import { anySeat, evenIfPaused, type Feature } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Seat } from '../../kernel/state.ts';
import type { Operation } from '../../kernel/transaction.ts';
import { restore } from './commands.ts';
import { deviceEvents } from './device-events.ts';
import { devicesOf, GM_NAME, hasSayOver } from './seat.ts';

export const answersFor = (sender: Seat, seat: Seat): boolean =>
  sender.id === seat.id || hasSayOver(sender, seat);

export const deviceFeature = {
  events: deviceEvents,
  commands: {
    'pair-device': evenIfPaused(
      anySeat((tx, { on }) => {
        const { env } = tx;
        const until = env.now() + LIMITS.pairingMinutes * 60_000;
        const pairing = on ? { code: env.secret(), until } : null;
        tx.emit(deviceEvents, { type: 'pairing-set', seat: senderOf(tx).id, pairing });
      }),
    ),
    'answer-claim': evenIfPaused(
      anySeat((tx, { seat: id, device, admit }) => {
        const [sender, seat] = [senderOf(tx), tx.state.room.seats[id]];
        const claimant =
          seat &&
          answersFor(sender, seat) &&
          devicesOf(seat, 'claiming').find((each) => each.id === device);
        if (!claimant) refuse('They are no longer waiting.', 'stale');
        if (!admit) {
          tx.emit(deviceEvents, { type: 'device-shut-out', seat: id, device });
          return;
        }
        if (seat.status === 'removed') restore(tx, seat);
        const by = sender.id === id ? 'you' : sender.name === GM_NAME ? 'the GM' : sender.name;
        tx.emit(deviceEvents, {
          type: 'device-admitted',
          seat: id,
          device,
          label: claimant.label,
          by,
        });
      }),
    ),
    'sign-out': evenIfPaused(
      anySeat((tx, { device }) => {
        const seat = senderOf(tx);
        if (!devicesOf(seat, 'open').some(({ id }) => id === device))
          refuse('That device is signed out already.', 'stale');
        tx.emit(deviceEvents, { type: 'device-shut-out', seat: seat.id, device });
      }),
    ),
  },
} satisfies Feature;

/** Never a command, which a browser would keep in its outbox. */
export const setPassphrase =
  (to: { seat: SeatId; hash: string | null }): Operation =>
  (tx) =>
    tx.emit(deviceEvents, { type: 'passphrase-set', ...to });

/** For someone who pressed "That's me" at the wrong name. */
export const withdrawClaim =
  (claim: { seat: SeatId; device: string }): Operation =>
  (tx) =>
    tx.emit(deviceEvents, { type: 'device-shut-out', ...claim });
