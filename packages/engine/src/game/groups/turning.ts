import type { Command, GroupId } from '@dodeca/protocol';
import { groupsNear } from '../../kernel/focus.ts';
import { groupWaitingOn, isSplit, pacingOf, PARTY } from '../../kernel/groups.ts';
import { groupsOf, type Listener, lookedAt } from '../../kernel/readers.ts';
import type { Seat, TableState } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { sceneEvents } from '../scenes/events.ts';
import { groupEvents } from './events.ts';

/** The GMs look at one group together, as they do at one scene. The table itself acts as they would. */
export const listenerOf = (seat: Seat | null): Listener =>
  seat?.role === 'player' ? seat.id : 'gm';

export function turn(tx: Transaction, listener: Listener, group: GroupId): void {
  if (isSplit(tx.state.game) && tx.state.room.turnedTo[listener] !== group)
    tx.emit(groupEvents, { type: 'turned', listener, group });
}

export function turnGm(tx: Transaction, group: GroupId): void {
  turn(tx, 'gm', group);
  tx.emit(sceneEvents, { type: 'scene-opened', scene: null });
}

function* textsIn(value: unknown): Generator<string> {
  if (typeof value === 'string') yield value;
  else if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) yield* textsIn(part);
}

/** The groups of all that a command can name besides creatures: actions and prompts. */
function groupsByIds({ game, pending, history }: TableState): Map<string, GroupId[]> {
  const groups = new Map<string, GroupId[]>();
  for (const step of [...history.undone.flatMap(({ steps }) => steps), ...history.done])
    groups.set(step.action, step.groups?.slice(0, 1) ?? []);
  for (const [id, { action }] of Object.entries(pending.prompts))
    groups.set(id, [groupWaitingOn(game, action) ?? PARTY]);
  for (const [id, { wanted }] of Object.entries(pending.awaited)) {
    const roller = game.creatures[wanted.by];
    if (roller) groups.set(id, groupsNear(game, roller));
  }
  return groups;
}

/**
 * The group that a command is for: that of the first thing that it names, or else the one that its
 * sender was looking at. So one that crosses a turn to another group still means the same.
 */
export function groupFor(state: TableState, sender: Seat | null, command: Command): GroupId {
  const { game } = state;
  if (!isSplit(game)) return PARTY;
  const listener = listenerOf(sender);
  const [own, byId] = [groupsOf(state, listener), groupsByIds(state)];
  const { forGroup, ...rest } = command;
  const open = own.find((id) => id === forGroup) ?? lookedAt(state, listener);
  // A table's first step is a plain word, which anyone might type.
  if ('step' in command)
    return own.find((id) => pacingOf(state.pending, id).step === command.step) ?? open;
  for (const id of textsIn(rest)) {
    const creature = Object.hasOwn(game.creatures, id) ? game.creatures[id] : undefined;
    const named = creature ? groupsNear(game, creature) : (byId.get(id) ?? []);
    const [first, second] = named.filter((group) => own.includes(group));
    if (first && (!second || !named.includes(open))) return first;
  }
  return open;
}
