import { type ActionId, applyPatches, LIMITS, type Patch } from '@dodeca/protocol';
import { mootActions } from '../game/prompts/questions.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Game } from '../kernel/state.ts';
import { isCursor, withoutCursor } from '../kernel/steps/cursor.ts';
import { groupOfPatch } from '../kernel/steps/paths.ts';
import { actionsOf, concerns, labelOf, type Undoing, type UndoStep } from '../kernel/steps/step.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { canRedo, entangled, gamesIn, haveScenes, leftBehind, staleFogOf } from './conflicts.ts';
import { dependant, differs } from './dependence.ts';
import { gameBefore, type Reversal, stepsOf, type Undo, undoingOf } from './reversals.ts';
import { reverse } from './reversing.ts';
import { sparedOf } from './spared.ts';
import { wordingOf } from './wording.ts';

/** The action's first step and all that came after it. */
export function since(tx: Transaction, action: ActionId): UndoStep[] {
  const { done } = tx.state.history;
  const first = done.findIndex((step) => step.action === action);
  if (first >= 0) return done.slice(first);
  if (undoingOf(tx.state.history, action)) refuse('That is already undone.', 'stale');
  return refuse(
    `That is too long ago: the last ${LIMITS.undoSteps} changes can be undone, or fewer of very large ones. The timeline can rewind to it.`,
  );
}

/** Reaches further back for any action that was still waiting at that point. */
function wholeActionsSince(tx: Transaction, action: ActionId): UndoStep[] {
  const steps = since(tx, action);
  const actions = new Set(steps.map((step) => step.action));
  const first = tx.state.history.done.find((step) => actions.has(step.action));
  return !first || first.action === action ? steps : wholeActionsSince(tx, first.action);
}

/** Those of them that a rewind takes back: the group's own, if the others' play has not touched theirs. */
function rewoundBy(tx: Transaction, action: ActionId): { steps: UndoStep[]; spares: boolean } {
  const all = wholeActionsSince(tx, action);
  const own = all.filter((step) => concerns(step, tx.group));
  const spares =
    own.length < all.length &&
    own.every(({ groups }) => groups?.length === 1) &&
    !obstacleTo(own, all);
  return { steps: spares ? own : all, spares };
}

/** The first of the other `steps` that wrote where one of `own` had. */
const obstacleTo = (own: UndoStep[], steps: UndoStep[]): UndoStep | undefined =>
  steps.find(
    (later) =>
      !own.includes(later) &&
      own.some((step) => steps.indexOf(step) < steps.indexOf(later) && entangled(step, later)),
  );

function offerRewind(tx: Transaction, [first = '']: ActionId[], cause: string): never {
  const all = actionsOf(rewoundBy(tx, first).steps);
  return refuse(
    `That cannot be undone by itself, because ${cause}. A rewind takes back the last ${all.length} actions.`,
    'entangled',
  );
}

/**
 * The undo of these actions, if nothing later rests on them. An action whose question would become
 * moot goes back with them, or an undo would set dice rolling.
 */
function undoOf(tx: Transaction, actions: ActionId[]): Undo {
  const { done } = tx.state.history;
  const isOwn = ({ action }: UndoStep): boolean => actions.includes(action);
  const steps = done.slice(done.findIndex(isOwn));
  const [own, others] = [steps.filter(isOwn), steps.filter((step) => !isOwn(step))];
  const obstacle = obstacleTo(own, steps);
  const builtOn = ({ action }: UndoStep): never =>
    offerRewind(tx, actions, `“${labelOf(steps, action)}” has built on it`);
  if (obstacle) builtOn(obstacle);
  const roundWentOn = (patch: Patch): boolean =>
    others.some((step) => step.turns && concerns(step, groupOfPatch(patch)));
  const spared = sparedOf(
    own.flatMap((step) => [
      ...staleFogOf(step, others),
      ...step.inverse.filter(isCursor).filter(roundWentOn),
    ]),
  );
  const undo: Undo = { type: 'undone', actions, ...(spared && { spared }) };
  const before = gameBefore(tx.state.game, stepsOf(tx.state.history, undo));
  if (!haveScenes(before)) offerRewind(tx, actions, 'the party is in that scene');
  if (others.length > 0 && leftBehind(before) > leftBehind(tx.state.game))
    offerRewind(tx, actions, 'someone would be left in another scene');
  const moot = gamesIn(tx.rules, before)
    .flatMap((game) => mootActions(tx.rules, game))
    .filter((action) => !actions.includes(action) && done.some((step) => step.action === action));
  if (moot.length > 0) return undoOf(tx, [...actions, ...moot]);
  const resting = dependant(tx, steps, isOwn);
  return resting ? builtOn(resting) : undo;
}

/** Refuses to redo what rests on something that was done before it and undone after it, and still is. */
export function checkFoundations(tx: Transaction, undoing: Undoing): void {
  const { undone } = tx.state.history;
  let { game } = tx.state;
  for (const later of undone.slice(undone.indexOf(undoing) + 1).reverse()) {
    const began = later.steps[0]?.serial ?? 0;
    const following = undoing.steps.filter(({ serial }) => serial > began);
    if (following.length === 0 || !canRedo(tx.rules, game, later)) continue;
    const games: [Game, Game] = [game, applyPatches(game, withoutCursor(later.redo))];
    if (following.some((step) => differs(tx, step, games))) {
      const label = labelOf(later.steps, later.steps[0]?.action ?? '');
      refuse(`That was built on “${label}”, which must be redone first.`);
    }
    [, game] = games;
  }
}

export function rewind(tx: Transaction, action: ActionId): void {
  const { steps, spares } = rewoundBy(tx, action);
  const others = since(tx, steps[0]?.action ?? action).filter((step) => !steps.includes(step));
  const spared = sparedOf(steps.flatMap((step) => staleFogOf(step, others)));
  const event: Reversal = spares
    ? { type: 'undone', actions: actionsOf(steps), ...(spared && { spared }) }
    : { type: 'undone-since', action: steps[0]?.action ?? action };
  reverse(tx, event, [wordingOf(steps, true)]);
}

export function undoAction(tx: Transaction, action: ActionId, does?: string): void {
  const undo = undoOf(tx, [action]);
  reverse(tx, undo, [wordingOf(stepsOf(tx.state.history, undo), true, does)]);
}
