import type { GroupId } from '@dodeca/protocol';
import { newStep, stopPlaying } from '../game/fight/auto-play.ts';
import { look } from '../game/fog/look.ts';
import { procedureEvents } from '../game/prompts/events.ts';
import { dropMootThrows } from '../game/real-dice/commands.ts';
import { groupIds, isSplit } from '../kernel/groups.ts';
import type { Listener } from '../kernel/readers.ts';
import type { TableState } from '../kernel/state.ts';
import { concerns, type History, type UndoStep } from '../kernel/steps/step.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { type PastAt, type Reversal, reversed } from './reversals.ts';
import { noticeOf, type Wording } from './wording.ts';

/** Those whose steps a reversal has taken out of the history, or put into it. */
function groupsReversed({ game, history }: TableState, was: History, event: Reversal): GroupId[] {
  const lacking = (steps: UndoStep[], others: UndoStep[]): UndoStep[] => {
    const serials = new Set(others.map(({ serial }) => serial));
    return steps.filter(({ serial }) => !serials.has(serial));
  };
  const steps =
    event.type === 'redone' ? lacking(history.done, was.done) : lacking(was.done, history.done);
  return groupIds(game).filter(
    (group) =>
      event.type === 'rewound' || steps.length === 0 || steps.some((step) => concerns(step, group)),
  );
}

/** For those who see a change, and have not been told that anything was reversed. */
function giveNotice(tx: Transaction, before: TableState, undone: boolean): void {
  const { engine, rules, state, tellings } = tx;
  const isWhole = !isSplit(before.game) && !isSplit(state.game);
  const sees = (listener: Listener): boolean =>
    engine.partySeesChange(rules, before, state, listener);
  let allSee: boolean | undefined;
  tx.tell((listener) => {
    if (listener === 'gm' || tellings.heardBy(listener).some(({ reverses }) => reverses))
      return null;
    return (isWhole ? (allSee ??= sees('party')) : sees(listener)) ? noticeOf(undone) : null;
  });
}

/** Play stops where it has gone back, so that the GM can look before anything else happens. */
export function reverse(
  tx: Transaction,
  event: Reversal,
  wordings: Wording[],
  pastAt?: PastAt,
): void {
  const { state } = tx;
  tx.reversing = true;
  tx.restate(event, (now) => reversed(now, event, pastAt));
  for (const wording of wordings) tx.tell(wording);
  look(tx, state.game);
  giveNotice(tx, state, event.type !== 'redone');
  for (const group of groupsReversed(tx.state, state.history, event))
    tx.within(group, () => {
      dropMootThrows(tx, true);
      tx.emit(procedureEvents, { type: 'prompt-timers-stopped' });
      newStep(tx);
      stopPlaying(tx);
    });
}
