import type { ActionId } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../kernel/feature.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { canRedo, cursorsMovedOn } from './conflicts.ts';
import { historyEvents } from './events.ts';
import { undoingOf } from './reversals.ts';
import { reverse } from './reversing.ts';
import { sparedOf } from './spared.ts';
import { checkFoundations, rewind, since, undoAction } from './undoing.ts';
import { redoWording } from './wording.ts';

function redo(tx: Transaction, action: ActionId): void {
  const { history } = tx.state;
  if (history.done.some((step) => step.action === action)) refuse('That is not undone.', 'stale');
  const undoing =
    undoingOf(history, action) ??
    refuse('That cannot be redone from here. The timeline can rewind to it.', 'stale');
  if (!canRedo(tx.rules, tx.state.game, undoing))
    refuse('The game has gone another way since, so that cannot be redone.');
  checkFoundations(tx, undoing);
  const spared = sparedOf(cursorsMovedOn(tx.state.game, undoing));
  reverse(tx, { type: 'redone', action, ...(spared && { spared }) }, [redoWording(undoing)]);
}

export const historyFeature = {
  events: historyEvents,
  commands: {
    undo: gmOnly((tx, { action }) => {
      since(tx, action);
      undoAction(tx, action);
    }),
    rewind: gmOnly((tx, { action }) => rewind(tx, action)),
    redo: gmOnly((tx, { action }) => redo(tx, action)),
  },
} satisfies Feature;
