import { type ActionId, applyPatches, LIMITS } from '@dodeca/protocol';
import { stopPlaying } from '../game/fight/auto-play.ts';
import { fightEvents } from '../game/fight/events.ts';
import { look } from '../game/fog/look.ts';
import { procedureEvents } from '../game/prompts/events.ts';
import { mootActions } from '../game/prompts/questions.ts';
import { dropMootThrows } from '../game/real-dice/commands.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Game } from '../kernel/state.ts';
import { isCursor, withoutCursor } from '../kernel/steps/cursor.ts';
import { actionsOf, labelOf, type Undoing, type UndoStep } from '../kernel/steps/step.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { canRedo, entangled, leftBehind, staleFogOf } from './conflicts.ts';
import { dependant, differs } from './dependence.ts';
import {
  gameBefore,
  type PastAt,
  type Reversal,
  reversed,
  stepsOf,
  type Undo,
  undoingOf,
} from './reversals.ts';
import { sparedOf } from './spared.ts';
import { noticeOf, type Wording, wordingOf } from './wording.ts';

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
export function wholeActionsSince(tx: Transaction, action: ActionId): UndoStep[] {
  const steps = since(tx, action);
  const actions = new Set(steps.map((step) => step.action));
  const first = tx.state.history.done.find((step) => actions.has(step.action));
  return !first || first.action === action ? steps : wholeActionsSince(tx, first.action);
}

function offerRewind(tx: Transaction, [first = '']: ActionId[], cause: string): never {
  const all = actionsOf(wholeActionsSince(tx, first));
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
  const obstacle = others.find((later) =>
    own.some((step) => steps.indexOf(step) < steps.indexOf(later) && entangled(step, later)),
  );
  const builtOn = ({ action }: UndoStep): never =>
    offerRewind(tx, actions, `“${labelOf(steps, action)}” has built on it`);
  if (obstacle) builtOn(obstacle);
  const roundWentOn = others.some(({ turns }) => turns);
  const spared = sparedOf(
    own.flatMap((step) => [
      ...staleFogOf(step, others),
      ...(roundWentOn ? step.inverse.filter(isCursor) : []),
    ]),
  );
  const undo: Undo = { type: 'undone', actions, ...(spared && { spared }) };
  const before = gameBefore(tx.game, stepsOf(tx.state.history, undo));
  if (!before.scenes[before.scene]) offerRewind(tx, actions, 'the party is in that scene');
  if (others.length > 0 && leftBehind(before) > leftBehind(tx.game))
    offerRewind(tx, actions, 'some of those fighting would be in another scene');
  const moot = mootActions(tx.rules, before).filter(
    (action) => !actions.includes(action) && done.some((step) => step.action === action),
  );
  if (moot.length > 0) return undoOf(tx, [...actions, ...moot]);
  const resting = dependant(tx, steps, isOwn);
  return resting ? builtOn(resting) : undo;
}

/** Refuses to redo what rests on something that was done before it and undone after it, and still is. */
export function checkFoundations(tx: Transaction, undoing: Undoing): void {
  const { undone } = tx.state.history;
  let { game } = tx;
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

/** The table stops, so that the GM can look before anything else happens. */
export function reverse(
  tx: Transaction,
  event: Reversal,
  wordings: Wording[],
  pastAt?: PastAt,
): void {
  const { state, game } = tx;
  tx.reversing = true;
  tx.restate(event, (now) => reversed(now, event, pastAt));
  for (const wording of wordings) tx.tell(wording);
  look(tx, game);
  if (!tx.hasToldOfReversal && tx.engine.partySeesChange(tx.rules, state, tx.state))
    tx.tell(noticeOf(event.type !== 'redone'));
  dropMootThrows(tx);
  tx.emit(procedureEvents, { type: 'prompt-timers-stopped' });
  tx.emit(fightEvents, { type: 'stepped', step: tx.id });
  stopPlaying(tx);
}

export function undoAction(tx: Transaction, action: ActionId, does?: string): void {
  const undo = undoOf(tx, [action]);
  reverse(tx, undo, [wordingOf(stepsOf(tx.state.history, undo), true, does)]);
}
