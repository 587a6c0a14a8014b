import { type ActionId, applyPatches, diff, LIMITS, type Patch } from '@dodeca/protocol';
import { fightEvents } from '../game/fight/events.ts';
import { look } from '../game/fog/look.ts';
import { procedureEvents } from '../game/prompts/events.ts';
import { mootActions } from '../game/prompts/questions.ts';
import { dropMootThrows } from '../game/real-dice/commands.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Game } from '../kernel/state.ts';
import { withoutCursor } from '../kernel/steps/cursor.ts';
import { labelOf, type Undoing, type UndoStep } from '../kernel/steps/step.ts';
import { Transaction } from '../kernel/transaction.ts';
import {
  canRedo,
  entangled,
  leftBehind,
  stepsWithoutCursor,
  withoutStaleFog,
} from './conflicts.ts';
import { dependant, differs } from './dependence.ts';
import { type HistoryEvent, historyEvents } from './events.ts';
import { laysPicture } from './fog.ts';

export const undoingOf = (tx: Transaction, action: ActionId): Undoing | undefined =>
  tx.state.history.undone.find(({ steps }) => steps.some((step) => step.action === action));

/** The action's first step and all that came after it. */
export function since(tx: Transaction, action: ActionId): UndoStep[] {
  const { done } = tx.state.history;
  const first = done.findIndex((step) => step.action === action);
  if (first >= 0) return done.slice(first);
  if (undoingOf(tx, action)) refuse('That is already undone.', 'stale');
  return refuse(
    `That is too long ago: the last ${LIMITS.undoSteps} changes can be undone. The timeline can rewind to it.`,
  );
}

/** Reaches further back for any action that was still waiting at that point. */
export function wholeActionsSince(tx: Transaction, action: ActionId): UndoStep[] {
  const steps = since(tx, action);
  const actions = new Set(steps.map((step) => step.action));
  const first = tx.state.history.done.find((step) => actions.has(step.action));
  return !first || first.action === action ? steps : wholeActionsSince(tx, first.action);
}

export const gameBefore = (tx: Transaction, steps: UndoStep[]): Game =>
  steps.reduceRight((game, { inverse }) => applyPatches(game, inverse), tx.game);

export function undoingTo(now: Game, then: Game, steps: UndoStep[]): Undoing {
  const wrote = diff(now, then);
  // A redo would slide the picture under any fog, wall or token that came meanwhile, so it needs the scene as it is left.
  const laid = new Set(wrote.filter(laysPicture).map(([[, scene = '']]) => scene));
  const scenes = [...laid].flatMap((id) =>
    (['layout', 'explored', 'tokens'] as const).map((part): Patch => [
      ['scenes', id, part],
      sceneOf(then, id)[part],
    ]),
  );
  const pictures: Undoing['pictures'] = {};
  for (const [[part, id = '']] of wrote) {
    const scene = part === 'scenes' && then.scenes[id];
    if (scene) pictures[id] = scene.layout.picture;
  }
  return { steps, wrote: [...wrote, ...scenes], redo: diff(then, now), pictures };
}

function offerRewind(tx: Transaction, [first = '']: ActionId[], cause: string): never {
  const all = new Set(wholeActionsSince(tx, first).map(({ action }) => action));
  return refuse(
    `That cannot be undone by itself, because ${cause}. A rewind takes back the last ${all.size} actions.`,
    'entangled',
  );
}

/**
 * The steps of these actions, if nothing later rests on them. An action whose question would become
 * moot goes back with them, or an undo would set dice rolling.
 */
export function stepsToUndo(tx: Transaction, actions: ActionId[]): UndoStep[] {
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
  const fresh = own.map((step) => withoutStaleFog(step, others));
  const undoable = others.some(({ turns }) => turns) ? stepsWithoutCursor(fresh) : fresh;
  const before = gameBefore(tx, undoable);
  if (others.length > 0 && leftBehind(before) > leftBehind(tx.game))
    offerRewind(tx, actions, 'some of those fighting would be in another scene');
  const moot = mootActions(tx.rules, before).filter(
    (action) => !actions.includes(action) && done.some((step) => step.action === action),
  );
  if (moot.length > 0) return stepsToUndo(tx, [...actions, ...moot]);
  const resting = dependant(tx, steps, isOwn);
  return resting ? builtOn(resting) : undoable;
}

/** Refuses to redo what rests on something that was done before it and undone after it, and still is. */
export function checkFoundations(tx: Transaction, undoing: Undoing): void {
  const { undone } = tx.state.history;
  let { game } = tx;
  for (const later of undone.slice(undone.indexOf(undoing) + 1).reverse()) {
    const began = later.steps[0]?.serial ?? 0;
    const following = undoing.steps.filter(({ serial = 0 }) => serial > began);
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
export function reverse(tx: Transaction, ...events: HistoryEvent[]): void {
  const { state, game } = tx;
  tx.reversing = true;
  for (const event of events) tx.emitUnrecorded(historyEvents, event);
  look(tx, game);
  if (!tx.hasToldOfReversal) {
    const viewer = tx.engine.partyViewer(tx.rules, state);
    const undone = events[0]?.type === 'undone';
    if (viewer.step(tx.state).length > 0)
      tx.emitUnrecorded(historyEvents, { type: 'reversal-noticed', undone });
  }
  dropMootThrows(tx);
  tx.emit(procedureEvents, { type: 'prompt-timers-stopped' });
  tx.emit(fightEvents, { type: 'stepped', step: tx.id });
  if (tx.state.pending.autoPlay) tx.emit(fightEvents, { type: 'auto-play-set', on: false });
}

export function undoSteps(tx: Transaction, steps: UndoStep[], how?: 'corrects'): void {
  const undoing = undoingTo(tx.game, gameBefore(tx, steps), steps);
  reverse(tx, { type: 'undone', undoing, ...(how && { how }) });
}
