import { canWalk, cellCentre, cellsUnder, freeCellsNear, type Point } from '@dodeca/maps';
import type { CreatureId, GroupId } from '@dodeca/protocol';
import { groupsAt, membersOf } from '../../kernel/groups.ts';
import { knownAs } from '../../kernel/knowledge.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { idsOf } from '../creatures/commands.ts';
import { look } from '../fog/look.ts';
import { isExplored, partyOf } from '../fog/vision.ts';
import { join } from '../groups/joining.ts';
import { checkNoneAsked, isWholeGroup, leaversWith, setApart } from '../groups/splitting.ts';
import { turnGm } from '../groups/turning.ts';
import { sceneEvents } from '../scenes/events.ts';
import { areWithinReach } from '../scenes/markers.ts';
import { cellsTaken, sceneOf } from '../scenes/scene.ts';
import { travel } from '../scenes/travel.ts';
import { springUnder } from '../triggers/springing.ts';
import { exitEvents, wayOf } from './events.ts';
import { heroesOf, type Threshold, thresholdsIn } from './offers.ts';

function checkFight(tx: Transaction, { hero, exit }: Threshold, together: boolean): void {
  if (!tx.game.fight) return;
  const isAlone = isWholeGroup(tx, [hero]);
  if (together && !isAlone)
    refuse('A whole group cannot leave its fight. Go alone, or wait until the GM ends it.');
  if (isAlone && exit.to.scene !== tx.game.scene)
    refuse(`${hero.name} is the last of the group in this fight, which the GM has to end first.`);
}

/** The hero first, and then those who have a way to the exit. The fallen among them are carried. */
function companyOf({ game }: Transaction, { hero, exit }: Threshold): Creature[] {
  const scene = sceneOf(game);
  const canCome = ({ id }: Creature): boolean => {
    const from = cellCentre(scene.tokens[id] ?? exit.at);
    return canWalk(scene.layout, from, cellCentre(exit.at), (at) => isExplored(scene, at));
  };
  return [hero, ...heroesOf(game).filter((each) => each.id !== hero.id && canCome(each))];
}

/** The heroes who would go. It refuses if they cannot now. */
export function goersAt(tx: Transaction, threshold: Threshold, together: boolean): Creature[] {
  checkFight(tx, threshold, together);
  const heroes = together ? companyOf(tx, threshold) : [threshold.hero];
  // In a fight, another's reaction may be all that holds up a blow at the one who leaves.
  if (threshold.exit.to.scene !== tx.game.scene && !isWholeGroup(tx, heroes))
    checkNoneAsked(tx, tx.game.fight ? idsOf(partyOf(tx.game)) : leaversWith(tx, heroes));
  return heroes;
}

function crossScene(tx: Transaction, ids: CreatureId[], at: Point): void {
  const scene = sceneOf(tx.game);
  const taken = cellsTaken(tx.known, scene, ({ id, hidden }) => !hidden && !ids.includes(id));
  for (const { id, size } of ids.flatMap((each) => tx.game.creatures[each] ?? [])) {
    const [to = at] = scene.layout.region ? [] : freeCellsNear(scene.layout, at, taken, 1, size);
    taken.push(...cellsUnder(scene.layout, to, size));
    tx.emit(sceneEvents, { type: 'moved', creature: id, to });
  }
}

/** Another group that sees the one in hand, or is seen by it. */
function groupMet({ state: { game }, group, game: { scene } }: Transaction): GroupId | undefined {
  const sees = (viewer: GroupId, seen: GroupId): boolean =>
    membersOf(game, seen).some((each) => !knownAs(game, viewer, each).hidden);
  return groupsAt(game, scene).find(
    (id) => id !== group && areWithinReach(game, group, id) && (sees(id, group) || sees(group, id)),
  );
}

/** It turns to the group that the hero is in afterwards. */
export function goThrough(tx: Transaction, threshold: Threshold, together: boolean): void {
  const { hero, exit } = threshold;
  const { scene } = exit.to;
  const far = tx.game.scenes[scene]?.exits?.[exit.to.exit] ?? refuse('That way leads nowhere.');
  const heroes = goersAt(tx, threshold, together);
  const [movers, before] = [leaversWith(tx, heroes), tx.state.game];

  tx.emit(exitEvents, { type: 'exit-taken', heroes: idsOf(heroes), way: wayOf(exit) });
  const isAcross = scene === tx.game.scene;
  // On a region a group is in one place.
  if (!isAcross || sceneOf(tx.game).layout.region) setApart(tx, heroes);
  if (isAcross) crossScene(tx, movers, far.at);
  else travel(tx, scene, far.at);
  for (const { hero: arrival, id } of thresholdsIn(tx.game)) {
    const atExit = { exit: id, stance: 'arrived' } as const;
    if (idsOf(heroes).includes(arrival.id))
      tx.emit(exitEvents, { type: 'stance-taken', creature: arrival.id, atExit });
  }

  look(tx, before);
  for (let met = groupMet(tx); met; met = groupMet(tx)) join(tx, met);
  // The GM had that scene open, and is with them now wherever they go next.
  if (tx.state.room.backstage === scene) turnGm(tx, tx.group);
  springUnder(tx, movers);
  tx.label(`${hero.name} takes ${wayOf(exit)}`);
}
