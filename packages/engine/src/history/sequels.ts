// A player's move or plan can be taken back only while nothing has come of it. What a player cannot
// perceive counts for nothing here, or the loss of the offer would tell of it.

import type { FeedEntry, SeatId } from '@dodeca/protocol';
import { isSplit } from '../kernel/groups.ts';
import type { Listener } from '../kernel/readers.ts';
import type { TableState } from '../kernel/state.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { historyEvents } from './events.ts';

/** Talk binds nobody, but dice in it do, and so does a handout. */
const isBinding = ({ card, handout, speech }: FeedEntry): boolean =>
  Boolean(card ?? handout ?? speech?.parts.some((part) => typeof part !== 'string'));

function binds(tx: Transaction, start: TableState, listener: Listener): boolean {
  const { engine, rules, state, changes, tellings } = tx;
  const heard = tellings.heardBy(listener);
  if (heard.some(isBinding)) return true;
  if (state.game !== start.game && heard.some(({ reverses }) => !reverses)) return true;
  // Players move and plan all at once, and none of them does so because of another.
  if (tx.tentative) return false;
  const { game, pending } = start;
  return engine.partySeesChange(rules, { ...state, game, pending }, state, listener, changes);
}

/** Follows every command. `start` is the table as the command found it. */
export function endTakeBacks(tx: Transaction, start: TableState): void {
  const free = new Set<SeatId>();
  for (const { by, harmless } of tx.state.history.done) if (by && harmless) free.add(by);
  if (free.size === 0) return;

  const isWhole = !isSplit(start.game) && !isSplit(tx.state.game);
  const bindsAll = isWhole && binds(tx, start, 'party');
  const isBound = (seat: SeatId): boolean =>
    tx.tellings.asides.some(
      ({ channel, entry }) => channel === `seat:${seat}` && isBinding(entry),
    ) || (isWhole ? bindsAll : binds(tx, start, seat));
  // A journey is told in the log, and yet whoever dragged the marker amiss may take it back.
  const latest = tx.state.history.done.at(-1);
  const mover = latest?.action === tx.id && latest.harmless ? latest.by : undefined;
  const isSpared = (seat: SeatId): boolean =>
    seat === mover && !tx.tellings.heardBy(isWhole ? 'party' : seat).some(isBinding);
  const seats = [...free].filter((seat) => !isSpared(seat) && isBound(seat));
  if (seats.length > 0) tx.emit(historyEvents, { type: 'take-backs-ended', seats });
}
