import type { ActionId } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../kernel/feature.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { canRedo, cursorIsAsLeft } from './conflicts.ts';
import { historyEvents } from './events.ts';
import { undoingOf } from './reversals.ts';
import { checkFoundations, reverse, since, undoAction, wholeActionsSince } from './undoing.ts';
import { redoWording, wordingOf } from './wording.ts';

function redo(tx: Transaction, action: ActionId): void {
  const { history } = tx.state;
  if (history.done.some((step) => step.action === action)) refuse('That is not undone.', 'stale');
  const undoing =
    undoingOf(history, action) ??
    refuse('That cannot be redone from here. The timeline can rewind to it.', 'stale');
  if (!canRedo(tx.rules, tx.game, undoing))
    refuse('The game has gone another way since, so that cannot be redone.');
  checkFoundations(tx, undoing);
  const spared = cursorIsAsLeft(tx.game, undoing) ? {} : { spared: { round: true as const } };
  reverse(tx, { type: 'redone', action, ...spared }, [redoWording(undoing)]);
}

export const historyFeature = {
  events: historyEvents,
  commands: {
    undo: gmOnly((tx, { action }) => {
      since(tx, action);
      undoAction(tx, action);
    }),
    rewind: gmOnly((tx, { action }) => {
      const steps = wholeActionsSince(tx, action);
      const first = steps[0]?.action ?? action;
      reverse(tx, { type: 'undone-since', action: first }, [wordingOf(steps, true)]);
    }),
    redo: gmOnly((tx, { action }) => redo(tx, action)),
  },
} satisfies Feature;
