// Who may be shown a drag, a signal or a caret. None is ever stored. The sender's node decides, since another may be behind.

import {
  gameOf,
  groupIds,
  groupsNear,
  isExplored,
  isMember,
  isSplit,
  isTokenShown,
  knownTo,
  type Listener,
  lookedAt,
  lookout,
  pageIn,
  readersAt,
  type RuleSet,
  runs,
  sceneOf,
  type Seat,
  type TableState,
  writesIn,
} from '@dodeca/engine';
import type { Point } from '@dodeca/maps';
import type { Caret, Drag, GroupId, SeatId, Signal } from '@dodeca/protocol';
import type { Sockets } from './subscriber.ts';

export type Relay = { to: Listener[] } & (
  { drag: Drag } | { signal: Signal; by: SeatId } | { caret: Caret; by: SeatId }
);

/** Those of the party whose view is of one of these groups. */
function watching(state: TableState, groups: GroupId[]): Listener[] {
  const listeners = isSplit(state.game) ? readersAt(state.room) : ['party'];
  return listeners.filter((listener) => groups.includes(lookedAt(state, listener)));
}

export function relaysOfDrag(rules: RuleSet, state: TableState, sender: Seat, drag: Drag): Relay[] {
  const creature = state.game.creatures[drag.creature];
  if (!creature || !runs(sender, creature)) return [];
  if (state.room.pause && sender.role === 'player' && drag.at) return [];
  const showing = groupIds(state.game).filter((group) => {
    const { mapShown, creatures } = knownTo(rules, state.game, group);
    return mapShown && isTokenShown(creatures[creature.id] ?? creature, 'party');
  });
  const own = isMember(creature) ? groupsNear(state.game, creature) : [];
  const { at } = drag;
  const seeing = showing.filter(
    (group) =>
      !at ||
      own.includes(group) ||
      lookout(rules, gameOf(rules, state.game, group))(at, creature.size),
  );
  // One that is dragged out of sight drops from the players' view of the drag, as if it had been put down.
  const losing = watching(
    state,
    showing.filter((group) => !seeing.includes(group)),
  );
  return [
    { to: ['gm', ...watching(state, seeing)], drag },
    ...(losing.length > 0 ? [{ to: losing, drag: { ...drag, at: null } }] : []),
  ];
}

/** Of a ruler or an area, until it is put away. */
function endsOf(signal: Signal): readonly Point[] {
  if (signal.kind === 'area') return signal.area ? [signal.area.from, signal.area.towards] : [];
  return signal.kind === 'ruler' ? (signal.ends ?? []) : [];
}

/** It is for the group that its sender is looking at. */
export function relaysOfSignal(
  rules: RuleSet,
  state: TableState,
  sender: Seat,
  signal: Signal,
): Relay[] {
  const isGm = sender.role === 'gm';
  const group = lookedAt(state, isGm ? 'gm' : sender.id);
  const game = gameOf(rules, state.game, group);
  const backstage = signal.scene !== game.scene || !game.mapShown;
  if (!isGm && (signal.kind === 'gather' || backstage)) return [];
  // What the GM measures under the fog would tell what lies there.
  const ends = isGm ? endsOf(signal) : [];
  const open = !backstage && ends.every((end) => isExplored(sceneOf(game), end));
  return [{ to: ['gm', ...watching(state, open ? [group] : [])], signal, by: sender.id }];
}

export function relaysOfCaret({ room }: TableState, sender: Seat, caret: Caret): Relay[] {
  const page = pageIn(room.pages, caret.page);
  if (!page || !writesIn(page, sender)) return [];
  const to = Object.values(room.seats).flatMap((seat) =>
    seat.id !== sender.id && writesIn(page, seat) ? seat.id : [],
  );
  // To name no room is to name them all.
  return to.length > 0 ? [{ to, caret, by: sender.id }] : [];
}

/** True of the steps of a drag, a ruler or an area. Its end must arrive, or it would hang where it was last seen. */
export const isPassing = (relay: Relay): boolean =>
  'drag' in relay ? relay.drag.at !== null : 'signal' in relay && endsOf(relay.signal).length > 0;

export function sendRelay(to: ReturnType<Sockets['to']>, relay: Relay): void {
  if ('drag' in relay) (relay.drag.at ? to.volatile : to).emit('drag', relay.drag);
  else if ('caret' in relay) to.emit('caret', relay.caret, relay.by);
  else to.emit('signal', relay.signal, relay.by);
}
