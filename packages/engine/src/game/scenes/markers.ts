// On a region a group is one marker: all of its tokens are kept in one place.
import { type Point, sameCell, straightDistance } from '@dodeca/maps';
import type { GroupId } from '@dodeca/protocol';
import { groupIds, groupIn, hasGroup, isMember, membersOf, PARTY } from '../../kernel/groups.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { byName } from '../creatures/names.ts';
import { partyOf } from '../fog/vision.ts';
import { sceneEvents } from './events.ts';
import { sceneOf } from './scene.ts';

const isOnRegion = (whole: Game, group: GroupId): boolean =>
  whole.scenes[groupIn(whole, group).scene]?.layout.region !== undefined;

/** For two groups in one scene. On a region they may see each other and yet be days apart. */
export function areWithinReach(whole: Game, one: GroupId, other: GroupId): boolean {
  if (!isOnRegion(whole, one)) return true;
  const { tokens } = sceneOf(whole, groupIn(whole, one).scene);
  const markerOf = (group: GroupId): Point | undefined =>
    membersOf(whole, group)
      .map(({ id }) => tokens[id])
      .find(Boolean);
  const [a, b] = [markerOf(one), markerOf(other)];
  return a !== undefined && b !== undefined && straightDistance(a, b) < 0.75;
}

/** Whoever is new to the group, such as a latecomer or a hireling, goes to those who were there. */
function gather(tx: Transaction): void {
  const [{ found, game, group }, { tokens }] = [tx, sceneOf(tx.game)];
  const wasThere = ({ id }: Creature): boolean => {
    const was = found.creatures[id];
    return (
      !!was &&
      isMember(was) &&
      (was.group ?? PARTY) === group &&
      !!found.scenes[game.scene]?.tokens[id]
    );
  };
  const party = partyOf(game).toSorted(byName);
  const to = tokens[(party.find(wasThere) ?? party[0])?.id ?? ''];
  for (const { id } of party) {
    const at = tokens[id];
    if (to && at && !sameCell(at, to)) tx.emit(sceneEvents, { type: 'moved', creature: id, to });
  }
}

/** A cell of a region is miles wide, so a fight there is played with the map put away. */
function followFight(tx: Transaction): void {
  const { fight, mapShown } = tx.game;
  const wasFighting = hasGroup(tx.found, tx.group) && groupIn(tx.found, tx.group).fight !== null;
  if (wasFighting !== (fight !== null) && mapShown !== wasFighting)
    tx.emit(sceneEvents, { type: 'map-shown', on: wasFighting });
}

/** Follows every command. */
export function keepMarkers(tx: Transaction): void {
  const { game } = tx.state;
  if (tx.reversing || game === tx.found) return;
  for (const group of groupIds(game).filter((each) => isOnRegion(game, each)))
    tx.within(group, () => {
      gather(tx);
      followFight(tx);
    });
}
