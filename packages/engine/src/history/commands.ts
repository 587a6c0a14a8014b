import { applyPatches, diff, LIMITS, type ActionId } from '@dodeca/protocol';
import type { TableEvent } from '../events.ts';
import { gmOnly, type Handlers } from '../handler.ts';
import { mootActions } from '../procedures/questions.ts';
import { refuse } from '../refusal.ts';
import type { Game } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import {
  canRedo,
  cursorIsAsLeft,
  entangled,
  movesCursor,
  stepsWithoutCursor,
  withoutStaleFog,
} from './conflicts.ts';
import { withoutCursor } from './cursor.ts';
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

const gameBefore = (tx: Transaction, steps: Step[]): Game =>
  steps.reduceRight((game, { inverse }) => applyPatches(game, inverse), tx.game);

function takeBack(tx: Transaction, steps: Step[]): void {
  const before = gameBefore(tx, steps);
  const undoing = { steps, wrote: diff(tx.game, before), redo: diff(before, tx.game) };
  reverse(tx, { type: 'undone', undoing });
}

/**
 * The steps of these actions, if nothing later rests on them. An action whose question would become
 * moot goes back with them, or an undo would set dice rolling.
 */
function stepsToUndo(tx: Transaction, actions: ActionId[]): Step[] {
  const { done } = tx.state.history;
  const isOwn = ({ action }: Step): boolean => actions.includes(action);
  const steps = done.slice(done.findIndex(isOwn));
  const [own, others] = [steps.filter(isOwn), steps.filter((step) => !isOwn(step))];
  const obstacle = others.find((later) =>
    own.some((step) => steps.indexOf(step) < steps.indexOf(later) && entangled(step, later)),
  );
  if (obstacle) {
    const all = new Set(wholeActionsSince(tx, actions[0] ?? '').map(({ action }) => action));
    refuse(
      `That cannot be undone by itself, because “${labelOf(steps, obstacle.action)}” has built on it. A rewind takes back the last ${all.size} actions.`,
      'entangled',
    );
  }
  const fresh = own.map((step) => withoutStaleFog(step, others));
  const undoable = others.some(movesCursor) ? stepsWithoutCursor(fresh) : fresh;
  const moot = mootActions(tx.rules, gameBefore(tx, undoable)).filter(
    (action) => !actions.includes(action) && done.some((step) => step.action === action),
  );
  return moot.length > 0 ? stepsToUndo(tx, [...actions, ...moot]) : undoable;
}

export const historyCommands: Handlers<'undo' | 'redo' | 'rewind'> = {
  undo: {
    access: gmOnly,
    decide(tx, { action }) {
      since(tx, action);
      takeBack(tx, stepsToUndo(tx, [action]));
    },
  },
  rewind: {
    access: gmOnly,
    decide: (tx, { action }) => takeBack(tx, wholeActionsSince(tx, action)),
  },
  redo: {
    access: gmOnly,
    decide(tx, { action }) {
      const undoing = undoingOf(tx, action) ?? refuse('That is not undone.', 'stale');
      if (!canRedo(tx.rules, tx.game, undoing)) {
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
