// Undo, redo and rewind only name what they reverse. What that does to the game is worked out from
// the history, or from an earlier state of the table, and so follows the state's present shape.

import { type ActionId, applyPatches, diff, type Patch } from '@dodeca/protocol';
import { freeze } from 'immer';
import { sceneOf } from '../game/scenes/scene.ts';
import type { Typed } from '../kernel/events.ts';
import type { Game, TableState } from '../kernel/state.ts';
import { latest, sizeOf } from '../kernel/steps/history.ts';
import {
  actionsOf,
  type History,
  type Rewind,
  type Undoing,
  type UndoStep,
} from '../kernel/steps/step.ts';
import { laysPicture } from './fog.ts';
import { isSpared, type Spared, sparing } from './spared.ts';

export type Undo = { type: 'undone'; actions: ActionId[]; spared?: Spared };

export type Reversal =
  | Undo
  /** The action and all that came after it. */
  | { type: 'undone-since'; action: ActionId }
  /** The game is again as it was after the commit at this position. */
  | ({ type: 'rewound'; to: number } & Rewind)
  /** All that was undone with this action, or by the rewind of this id. */
  | { type: 'redone'; action: ActionId; spared?: Spared };

/** The table as it was after an earlier commit. */
export type PastAt = (position: number) => TableState | undefined;

const REVERSALS: Reversal['type'][] = ['undone', 'undone-since', 'rewound', 'redone'];

export const isReversal = (event: Typed): event is Reversal =>
  (REVERSALS as string[]).includes(event.type);

function missing(what: string): never {
  throw new Error(`its log goes back to ${what}, which it does not have`);
}

const isNamed = ({ steps, rewind }: Undoing, action: ActionId): boolean =>
  rewind?.id === action || steps.some((step) => step.action === action);

/** The latest, since a rewind can bring an action back to be undone again. */
export const undoingOf = ({ undone }: History, action: ActionId): Undoing | undefined =>
  undone.findLast((undoing) => isNamed(undoing, action));

export const gameBefore = (game: Game, steps: UndoStep[]): Game =>
  steps.reduceRight((then, { inverse }) => applyPatches(then, inverse), game);

/** The steps that an undo takes back, as far as it does. */
export const stepsOf = ({ done }: History, { actions, spared }: Undo): UndoStep[] =>
  sparing(
    done.filter(({ action }) => actions.includes(action)),
    spared,
  );

const without = (steps: UndoStep[], actions: ActionId[]): UndoStep[] => {
  const gone = new Set(actions);
  return steps.filter(({ action }) => !gone.has(action));
};

function undoingTo(now: Game, then: Game, steps: UndoStep[]): Undoing {
  const [wrote, redo] = [diff(now, then), diff(then, now)];
  // A redo would slide the picture under any fog, wall or token that came meanwhile, so it needs the scene as it is left.
  const laid = new Set(wrote.filter(laysPicture).map(([[, scene = '']]) => scene));
  const pictures: Undoing['pictures'] = {};
  for (const [[part, id = '']] of wrote) {
    const scene = part === 'scenes' && then.scenes[id];
    if (scene) pictures[id] = scene.layout.picture;
  }
  for (const id of laid) {
    for (const part of ['layout', 'explored', 'tokens'] as const)
      wrote.push([['scenes', id, part], sceneOf(then, id)[part]]);
  }
  const size = steps.reduce((sum, step) => sum + step.size, sizeOf(wrote) + sizeOf(redo));
  return { steps, wrote, redo, size, pictures };
}

const written = (state: TableState, patches: Patch[], lists: Partial<History>): TableState =>
  freeze(
    { ...state, game: applyPatches(state.game, patches), history: { ...state.history, ...lists } },
    true,
  );

const back = (state: TableState, undoing: Undoing, done: UndoStep[]): TableState =>
  written(state, undoing.wrote, { done, undone: latest(state.history.undone, [undoing]) });

function undo(state: TableState, steps: UndoStep[]): TableState {
  const { game, history } = state;
  if (steps.length === 0) missing('an action');
  const undoing = undoingTo(game, gameBefore(game, steps), steps);
  return back(state, undoing, without(history.done, actionsOf(steps)));
}

/** The history goes back with the game, so what could be undone then can be again. */
function rewind(state: TableState, past: TableState, what: Rewind): TableState {
  const [now, then] = [state.history.done, past.history.done];
  const undoing = undoingTo(state.game, past.game, without(now, actionsOf(then)));
  const restored = actionsOf(without(then, actionsOf(now)));
  const order = now.map(({ serial }) => serial);
  return back(state, { ...undoing, rewind: { ...what, restored, order } }, then);
}

function redo(state: TableState, action: ActionId, spared?: Spared): TableState {
  const { done, undone } = state.history;
  const undoing = undoingOf(state.history, action) ?? missing('an undo');
  const patches = undoing.redo.filter((patch) => !spared || !isSpared(patch, spared));
  const { restored = [], order = [] } = undoing.rewind ?? {};
  const steps = [...without(done, restored), ...sparing(undoing.steps, spared)];
  // Those from before a rewind go back to their places, since an inverse holds only in its place.
  const earlier = order.flatMap((serial) => steps.find((step) => step.serial === serial) ?? []);
  return written(state, patches, {
    done: latest(
      earlier,
      steps.filter(({ serial }) => !order.includes(serial)),
    ),
    undone: undone.filter((each) => !isNamed(each, action)),
  });
}

export function reversed(state: TableState, event: Reversal, pastAt?: PastAt): TableState {
  switch (event.type) {
    case 'undone':
      return undo(state, stepsOf(state.history, event));
    case 'undone-since': {
      const { done } = state.history;
      const first = done.findIndex(({ action }) => action === event.action);
      return undo(state, first < 0 ? [] : done.slice(first));
    }
    case 'rewound': {
      const { type: _, to, ...what } = event;
      return rewind(state, pastAt?.(to) ?? missing(`commit ${to}`), what);
    }
    case 'redone':
      return redo(state, event.action, event.spared);
  }
}
