import { type ActionId, sameJson } from '@dodeca/protocol';
import { heardOfAny } from '../kernel/steps/heard.ts';
import { refuse } from '../kernel/refusal.ts';
import type { TableState } from '../kernel/state.ts';
import { actionsOf, type RecordedStep } from '../kernel/steps/step.ts';
import type { Operation } from '../kernel/transaction.ts';
import { reverse } from './reversing.ts';
import { wordingOf } from './wording.ts';

/** An earlier point of the table, as its log has it. */
export interface Past {
  position: number;
  state: TableState;
  stood(action: ActionId): boolean;
  /** One step for each action that stood when the log was read, and not at that point. */
  gone: RecordedStep[];
  /** The other way round. */
  restored: RecordedStep[];
}

/** The history's steps have labels, and some may have been played since the log was read. */
function withRecent(logged: RecordedStep[], recent: RecordedStep[]): RecordedStep[] {
  const known = new Set(actionsOf(recent));
  return [...logged.filter(({ action }) => !known.has(action)), ...recent];
}

/** Puts the game as it was at any point, however long ago. It can be redone like any rewind. */
export const rewindTo =
  (past: Past): Operation =>
  (tx) => {
    const { position, state } = past;
    const gone = withRecent(
      past.gone,
      tx.state.history.done.filter(({ action }) => !past.stood(action)),
    );
    const back = new Set(actionsOf(past.restored));
    const restored = withRecent(
      past.restored,
      state.history.done.filter(({ action }) => back.has(action)),
    );
    if (gone.length + restored.length === 0 && sameJson(tx.state.game, state.game))
      refuse('The game already stands as it did then.');
    const heard = heardOfAny([...gone, ...restored]);
    reverse(
      tx,
      { type: 'rewound', to: position, id: tx.id, actions: actionsOf(gone).length, ...heard },
      [wordingOf(gone, true), wordingOf(restored, false)],
      () => state,
    );
  };
