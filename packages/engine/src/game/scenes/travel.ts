import {
  bareLayout,
  byPlace,
  cellsUnder,
  chunksOf,
  clampInside,
  freeCellsNear,
  isFloor,
  type Layout,
  type Point,
  snapped,
  startsWithinWalls,
} from '@dodeca/maps';
import { type CreatureId, sameJson } from '@dodeca/protocol';
import { groupsAt, isSplit } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { byName } from '../creatures/names.ts';
import { partyOf } from '../fog/vision.ts';
import { sceneEvents } from './events.ts';
import { holdIfOpen } from './pictures.ts';
import { cellsTaken, sceneOf } from './scene.ts';

/** Whether its walls came from a file, which gives them ids by place, and its flags were never moved. */
const arrivesAnywhere = (layout: Layout): boolean =>
  sameJson(layout.starts, bareLayout(layout).starts) &&
  Object.keys(byPlace(Object.values(layout.walls))).some((id) => id in layout.walls);

/** A scene that an earlier version imported has neither its flags indoors nor its picture held back. */
function prepareFirstVisit(tx: Transaction, scene: string): void {
  const { layout, explored, showing } = sceneOf(tx.game, scene);
  if (arrivesAnywhere(layout))
    tx.emit(sceneEvents, { type: 'layout-set', scene, to: { starts: startsWithinWalls(layout) } });
  if (!showing && chunksOf(explored).length === 0) holdIfOpen(tx, scene);
}

/** Takes the group in hand to a place. With none, it goes back to where it left that scene, or to its flag. */
export function travel(tx: Transaction, scene: string, at?: Point): void {
  const { name, left } = sceneOf(tx.game, scene);
  const [party, apart] = [partyOf(tx.game).toSorted(byName), isSplit(tx.state.game)];
  const travels = scene !== tx.game.scene;
  if (travels && tx.game.fight)
    refuse(`End the fight before ${apart ? 'the group' : 'the party'} goes to another scene.`);
  const isNew = Object.keys(left).length + groupsAt(tx.state.game, scene).length === 0;
  if (isNew) prepareFirstVisit(tx, scene);

  const { layout } = sceneOf(tx.game, scene);
  const start =
    at ??
    Object.entries(left).find(([id]) => !apart || id in tx.game.creatures)?.[1] ??
    layout.starts.party;
  const taken = cellsTaken(tx.known, sceneOf(tx.game, scene), (each) => !party.includes(each));
  const places: [CreatureId, Point][] = [];
  const stand = ({ id, size }: Creature, place: Point): void => {
    taken.push(...cellsUnder(layout, place, size));
    places.push([id, place]);
  };
  const newcomers: Creature[] = [];
  for (const each of party) {
    const former = at ? undefined : left[each.id];
    if (layout.region) stand(each, snapped(layout.grid, clampInside(layout, start)));
    else if (former && isFloor(layout, former)) stand(each, former);
    else newcomers.push(each);
  }
  // One search for each size, since every search starts again from the middle of the crowd.
  for (const size of new Set(newcomers.map((each) => each.size))) {
    const alike = newcomers.filter((each) => each.size === size);
    const cells = freeCellsNear(layout, start, taken, alike.length, size);
    for (const [index, each] of alike.entries()) stand(each, cells[index] ?? start);
  }

  if (travels)
    tx.emit(sceneEvents, {
      type: 'party-brought',
      scene,
      name,
      places: Object.fromEntries(places),
      ...(apart && { apart }),
    });
  else for (const [creature, to] of places) tx.emit(sceneEvents, { type: 'moved', creature, to });
  if (!tx.game.mapShown) tx.emit(sceneEvents, { type: 'map-shown', on: true });
}
