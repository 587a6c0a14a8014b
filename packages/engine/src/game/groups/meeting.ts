// What follows for the groups from any command, while the party is split.
import type { GroupId } from '@dodeca/protocol';
import { groupIds, groupIn, groupsAt, membersOf, PARTY } from '../../kernel/groups.ts';
import { knownAs } from '../../kernel/knowledge.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { look } from '../fog/look.ts';
import { areWithinReach } from '../scenes/markers.ts';
import { groupEvents } from './events.ts';
import { join } from './joining.ts';

/** Whether a group sees someone who is in another's fight, or is seen from it. */
export function runsInto(
  { rules, state: { game } }: Transaction,
  group: GroupId,
  fighting: GroupId,
): boolean {
  const { fight, scene } = groupIn(game, fighting);
  if (!fight || group === fighting || !groupsAt(game, scene).includes(group)) return false;
  if (!areWithinReach(game, group, fighting)) return false;
  const sees = (viewer: GroupId, creatures: Creature[]): boolean =>
    creatures.some(
      (each) => !knownAs(game, viewer, each).hidden && rules.footing(each.sheet) !== 'dead',
    );
  const combatants = Object.keys(fight.combatants).flatMap((id) => game.creatures[id] ?? []);
  return sees(group, combatants) || sees(fighting, membersOf(game, group));
}

/** Says whether any met. */
function meetOnce(tx: Transaction): boolean {
  const { game } = tx.state;
  for (const fighting of groupIds(game)) {
    const group = groupIds(game).find((each) => runsInto(tx, each, fighting));
    if (!group) continue;
    tx.within(group, () => join(tx, fighting));
    look(tx, game);
    return true;
  }
  return false;
}

export function regroup(tx: Transaction): void {
  if (tx.reversing) return;
  const isEmpty = (group: GroupId): boolean => membersOf(tx.state.game, group).length === 0;
  for (const group of Object.keys(tx.state.game.apart).filter(isEmpty))
    tx.emit(groupEvents, { type: 'group-ended', group });
  const [, heir] = groupIds(tx.state.game);
  if (heir && isEmpty(PARTY)) {
    tx.within(heir, () => tx.turnTo(heir));
    tx.emit(groupEvents, { type: 'party-succeeded', group: heir });
  }
  while (meetOnce(tx));
}
