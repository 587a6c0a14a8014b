import { type ActionId, sameJson } from '@dodeca/protocol';
import { refuse } from '../kernel/refusal.ts';
import type { TableState } from '../kernel/state.ts';
import { actionsOf, type RecordedStep } from '../kernel/steps/step.ts';
import type { Operation } from '../kernel/transaction.ts';
import { reverse } from './undoing.ts';
import { wordingOf } from './wording.ts';

type Actions = ReadonlyMap<ActionId, RecordedStep>;

/** An earlier point of the table, as its log has it. */
export interface Past {
  position: number;
  state: TableState;
  /** The actions that stood at that point. */
  stood: Actions;
  /** Those that stood when the log was read. The history itself holds only the latest. */
  standing: Actions;
}

/** The steps of the actions that are among these and not those. The history has their labels. */
function stepsLeftOut(
  these: Actions,
  recent: RecordedStep[],
  those: Set<ActionId>,
): RecordedStep[] {
  const known = new Set(actionsOf(recent));
  const older = [...these.values()].filter(({ action }) => !known.has(action));
  return [...older, ...recent].filter(({ action }) => !those.has(action));
}

/** Puts the game as it was at any point, however long ago. It can be redone like any rewind. */
export const rewindTo =
  ({ position, state, stood, standing }: Past): Operation =>
  (tx) => {
    const { done } = tx.state.history;
    const gone = stepsLeftOut(standing, done, new Set(stood.keys()));
    const stands = new Set([...standing.keys(), ...actionsOf(done)]);
    const restored = stepsLeftOut(stood, state.history.done, stands);
    if (gone.length + restored.length === 0 && sameJson(tx.game, state.game))
      refuse('The game already stands as it did then.');
    const toldParty = [gone, restored].some((steps) => steps.some((step) => step.toldParty));
    reverse(
      tx,
      { type: 'rewound', to: position, id: tx.id, actions: actionsOf(gone).length, toldParty },
      [wordingOf(gone, true), wordingOf(restored, false)],
      () => state,
    );
  };
