import type { CreatureId, SeatId } from '@dodeca/protocol';
import type { Creature, Room, Seat, TableState } from '../../kernel/state.ts';

/** An owner keeps a lent character too, so that coming back needs no word from the GM. */
export const runs = (seat: Seat, creature: Creature): boolean =>
  seat.role === 'gm' || creature.owner === seat.id || creature.lentTo === seat.id;

export const ifSeated = (seats: Room['seats'], id: SeatId | null): SeatId | null =>
  id !== null && seats[id]?.status === 'seated' ? id : null;

/** Its owner, unless it has fallen to the GM: they are removed, or the table is now theirs. */
export const keeperOf = (seats: Room['seats'], { owner }: Creature): SeatId | null =>
  seats[owner ?? '']?.isOwner ? null : ifSeated(seats, owner);

/** The player who is expected to play a creature; null when that is the GM. */
export function playerOf(seats: Room['seats'], creature: Creature): Seat | null {
  const seat = seats[ifSeated(seats, creature.lentTo) ?? keeperOf(seats, creature) ?? ''];
  return seat?.role === 'player' ? seat : null;
}

export function usesRealDice({ room, game }: TableState, by: CreatureId): boolean {
  const creature = game.creatures[by];
  const player = creature && playerOf(room.seats, creature);
  return room.realDice.allowed && room.realDice.seats[player?.id ?? ''] === true;
}
