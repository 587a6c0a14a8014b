// Moving a group's marker across a region, which takes time.
import {
  barriersOf,
  cellCentre,
  isInside,
  legOf,
  lineOf,
  placesAlong,
  type Point,
  type Region,
  sameCell,
  Sight,
  snapped,
} from '@dodeca/maps';
import { groupsAt, groupIn, isHero, isSplit } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { idsOf } from '../creatures/commands.ts';
import { byName } from '../creatures/names.ts';
import { fogOf, isExplored, partyOf } from '../fog/vision.ts';
import { join } from '../groups/joining.ts';
import { playOf } from '../rules/play.ts';
import { spring, trippingOf } from '../triggers/springing.ts';
import { sceneEvents } from './events.ts';
import { areWithinReach } from './markers.ts';
import { sceneOf } from './scene.ts';

/** The group sees what lies by its way, and not only what is round the place where it stops. */
function exploreAlong(tx: Transaction, { sight }: Region, from: Point, to: Point): void {
  const scene = sceneOf(tx.game);
  const { fog, explored } = fogOf(scene);
  if (fog !== 'sight') return;
  const places = placesAlong(lineOf(cellCentre(from), cellCentre(to)), Math.max(1, sight / 2));
  const eyes = Object.fromEntries(places.map((at, step) => [step, { at, light: 0 }]));
  const chunks = new Sight(scene.layout, eyes, scene.dark).discoveries(explored);
  if (Object.keys(chunks).length > 0)
    tx.emit(sceneEvents, { type: 'explored', scene: tx.game.scene, chunks });
}

/** Says whether there was another group in that place. One that is in a fight is run into instead. */
function joinThoseMet(tx: Transaction): boolean {
  const { game } = tx.state;
  const met = groupsAt(game, tx.game.scene).find(
    (id) => id !== tx.group && !groupIn(game, id).fight && areWithinReach(game, tx.group, id),
  );
  if (met) join(tx, met);
  return met !== undefined;
}

/**
 * Takes the group in hand along a straight line, with `leader` first into any trigger. With `lift`,
 * the GM only puts its marker elsewhere, and no time passes.
 */
export function journey(
  tx: Transaction,
  region: Region,
  { leader, to, lift }: { leader: Creature; to: Point; lift: boolean },
): void {
  const scene = sceneOf(tx.game);
  const { layout } = scene;
  const walks = tx.sender?.role === 'player';
  const [from = to, goal] = [scene.tokens[leader.id], walks ? snapped(layout.grid, to) : to];
  const party = partyOf(tx.game).toSorted(byName);
  const isLifted = lift && !walks;
  if (!isInside(layout, goal)) refuse('That place is off the map.');
  if (sameCell(from, goal)) return;
  if (tx.game.fight && !isLifted) refuse('Nobody travels on until the fight is over.');
  if (walks && barriersOf(layout).stop('movement', cellCentre(from), cellCentre(goal)))
    refuse('Something bars the straight way there. Go round it in shorter stretches.');

  const first = leader.bystander ? (party.find(isHero) ?? leader) : leader;
  const tripping = isLifted ? null : trippingOf(tx, { ...first, size: 1 }, goal);
  const stop = tripping?.stop ?? goal;
  for (const { id: creature } of party)
    tx.emit(sceneEvents, { type: 'moved', creature, to: stop, ...(tripping && { halted: true }) });
  if (isLifted) {
    tx.label('The marker is moved');
    return;
  }

  const { words, seconds } = legOf(layout, region, [from, stop], (at) => isExplored(scene, at));
  const heroes = isSplit(tx.state.game) && idsOf(party.filter(isHero));
  tx.emit(sceneEvents, { type: 'travelled', words, ...(heroes && { heroes }) });
  exploreAlong(tx, region, from, stop);
  tx.rules.travel?.(playOf(tx), seconds);
  if (tripping) spring(tx, [tripping]);
  else if (!joinThoseMet(tx)) tx.mayBeTakenBack();
  tx.label(`A journey of ${words}`);
}
