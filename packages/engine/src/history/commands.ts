import { type ActionId, applyPatches, diff, LIMITS } from '@dodeca/protocol';
import type { TableEvent } from '../events.ts';
import { gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import type { Transaction } from '../transaction.ts';
import {
  canRedo,
  cursorIsAsLeft,
  entangled,
  movesCursor,
  stepsWithoutCursor,
  withoutCursor,
} from './conflicts.ts';
import { labelOf, type Step, type Undoing } from './state.ts';

const undoingOf = (tx: Transaction, action: ActionId): Undoing | undefined =>
  tx.state.history.undone.find(({ steps }) => steps.some((step) => step.action === action));

/** The action's first step and all that came after it. */
function since(tx: Transaction, action: ActionId): Step[] {
  const { done } = tx.state.history;
  const first = done.findIndex((step) => step.action === action);
  if (first >= 0) return done.slice(first);
  if (undoingOf(tx, action)) refuse('That is already undone.', 'stale');
  return refuse(`That is too long ago: the last ${LIMITS.undoSteps} changes can be undone.`);
}

/** Reaches further back for any action that was still waiting at that point. */
function wholeActionsSince(tx: Transaction, action: ActionId): Step[] {
  const steps = since(tx, action);
  const actions = new Set(steps.map((step) => step.action));
  const first = tx.state.history.done.find((step) => actions.has(step.action));
  return !first || first.action === action ? steps : wholeActionsSince(tx, first.action);
}

/** The table stops, so that the GM can look before anything else happens. */
function reverse(tx: Transaction, event: TableEvent): void {
  tx.reversing = true;
  tx.emitUnrecorded(event);
  tx.emit({ type: 'prompt-timers-stopped' });
  tx.emit({ type: 'stepped', step: tx.id });
  if (tx.state.pace.autoPlay) tx.emit({ type: 'auto-play-set', on: false });
}

function takeBack(tx: Transaction, steps: Step[]): void {
  const before = steps.reduceRight((game, { inverse }) => applyPatches(game, inverse), tx.game);
  const undoing = { steps, wrote: diff(tx.game, before), redo: diff(before, tx.game) };
  reverse(tx, { type: 'undone', undoing });
}

export const historyCommands: Handlers<'undo' | 'redo' | 'rewind'> = {
  undo: {
    access: gmOnly,
    decide(tx, { action }) {
      const steps = since(tx, action);
      const own = steps.filter((step) => step.action === action);
      const others = steps.filter((step) => step.action !== action);
      const obstacle = others.find((later) =>
        own.some((step) => steps.indexOf(step) < steps.indexOf(later) && entangled(step, later)),
      );
      if (obstacle) {
        const label = labelOf(steps, obstacle.action);
        refuse(`“${label}” came later and changed the same thing.`, 'entangled');
      }
      takeBack(tx, others.some(movesCursor) ? stepsWithoutCursor(own) : own);
    },
  },
  rewind: {
    access: gmOnly,
    decide(tx, { action }) {
      takeBack(tx, wholeActionsSince(tx, action));
    },
  },
  redo: {
    access: gmOnly,
    decide(tx, { action }) {
      const undoing = undoingOf(tx, action) ?? refuse('That is not undone.', 'stale');
      if (!canRedo(tx.game, undoing)) {
        refuse('The game has gone another way since, so that cannot be redone.');
      }
      const { steps, redo } = undoing;
      reverse(
        tx,
        cursorIsAsLeft(tx.game, undoing)
          ? { type: 'redone', action, steps, patches: redo }
          : {
              type: 'redone',
              action,
              steps: stepsWithoutCursor(steps),
              patches: withoutCursor(redo),
            },
      );
    },
  },
};
