// While the party is split, each player has a feed and a view of their own, and so do the spectators.
import { cached, type GroupId, type SeatId } from '@dodeca/protocol';
import { groupIds, groupsAt, groupWith, hasGroup, isSplit, PARTY } from './groups.ts';
import type { Game, Room, TableState } from './state.ts';

export const SPECTATORS = 'spectators';

/** A player's seat, or the spectators. */
export type Reader = SeatId;

/** An audience, or one reader of the party's. */
export type Listener = string;

type Seating = Pick<TableState, 'room' | 'game'>;

export const readersAt = ({ seats }: Room): Reader[] => [
  SPECTATORS,
  ...Object.values(seats).flatMap(({ id, role, status }) =>
    role === 'player' && status === 'seated' ? id : [],
  ),
];

const groupsPlayed = cached((game: Game) => {
  const played: Record<SeatId, Set<GroupId>> = {};
  for (const creature of Object.values(game.creatures)) {
    for (const seat of [creature.owner, creature.lentTo]) {
      const group = seat !== null && groupWith(game, creature);
      if (group) (played[seat] ??= new Set()).add(group);
    }
  }
  return played;
});

/** Those that a listener hears of. A player with no hero stays with the party. */
export function groupsOf(state: Seating, listener: Listener): GroupId[] {
  const { game } = state;
  if (listener === 'gm') return groupIds(game);
  if (listener === SPECTATORS) return [lookedAt(state, listener)];
  const own = isSplit(game) && groupsPlayed(game)[listener];
  return own ? groupIds(game).filter((id) => own.has(id)) : [PARTY];
}

/** The group whose view a listener has. */
export function lookedAt(state: Seating, listener: Listener): GroupId {
  const { room, game } = state;
  if (!isSplit(game)) return PARTY;
  const wanted = room.turnedTo[listener] ?? PARTY;
  if (listener === SPECTATORS)
    return wanted === 'gm' ? lookedAt(state, 'gm') : hasGroup(game, wanted) ? wanted : PARTY;
  // A group can walk into the scene that the GM has open.
  const onStage = listener === 'gm' ? groupsAt(game, room.backstage ?? '') : [];
  const open = onStage.length > 0 ? onStage : groupsOf(state, listener);
  return open.includes(wanted) ? wanted : (open[0] ?? PARTY);
}

/** The table as it would be had a listener turned to one of their groups. */
export function turnedTo(state: TableState, listener: Listener, group?: GroupId): TableState {
  if (group === undefined) return state;
  const { room } = state;
  const backstage = listener === 'gm' ? null : room.backstage;
  return {
    ...state,
    room: { ...room, backstage, turnedTo: { ...room.turnedTo, [listener]: group } },
  };
}

export const readersOf = (state: Seating, group: GroupId): Reader[] =>
  readersAt(state.room).filter((reader) => groupsOf(state, reader).includes(group));
