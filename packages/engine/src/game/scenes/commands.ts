import {
  bareLayout,
  byPlace,
  cellsUnder,
  chunksOf,
  DUNGEON_SIZES,
  freeCellsNear,
  generateDungeon,
  isFloor,
  type Layout,
  layoutOf,
  MAP_LIMITS,
  type Point,
  seededBy,
  startsWithinWalls,
} from '@dodeca/maps';
import { type CommandOf, type CreatureId, sameJson } from '@dodeca/protocol';
import { copyOf } from '../../kernel/events.ts';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { creatureEvents } from '../creatures/events.ts';
import { byName } from '../creatures/names.ts';
import { partyOf } from '../fog/vision.ts';
import { type NewScene, sceneEvents } from './events.ts';
import { holdIfOpen } from './pictures.ts';
import { resizeScene } from './resize.ts';
import { sceneNamed } from './scene-named.ts';
import { cellsTaken, sceneOf } from './scene.ts';
import { stock } from './stock.ts';

// Making scenes, and going between them.

export function makeScene(tx: Transaction, made: NewScene, id?: string): string {
  if (Object.keys(tx.game.scenes).length >= MAP_LIMITS.scenes)
    refuse(`A table has room for ${MAP_LIMITS.scenes} scenes. Delete one first.`);
  const scene = id ?? tx.env.id();
  tx.label(`${made.name} is made`);
  tx.emit(sceneEvents, { type: 'scene-made', scene, ...made });
  tx.emit(sceneEvents, { type: 'scene-opened', scene });
  return scene;
}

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

function bringParty(tx: Transaction, { scene, at }: CommandOf<'bring-party'>): void {
  const { name, left } = sceneNamed(tx, scene);
  const travels = scene !== tx.game.scene;
  if (travels && tx.game.fight) refuse('End the fight before the party goes to another scene.');
  if (travels && Object.keys(left).length === 0) prepareFirstVisit(tx, scene);

  const { layout } = sceneOf(tx.game, scene);
  const start = at ?? Object.values(left)[0] ?? layout.starts.party;
  const taken = cellsTaken(tx.game, sceneOf(tx.game, scene), ({ side }) => side !== 'party');
  const places: [CreatureId, Point][] = [];
  const stand = ({ id, size }: Creature, place: Point): void => {
    taken.push(...cellsUnder(layout, place, size));
    places.push([id, place]);
  };
  const newcomers: Creature[] = [];
  for (const each of partyOf(tx.game).toSorted(byName)) {
    const former = at ? undefined : left[each.id];
    if (former && isFloor(layout, former)) stand(each, former);
    else newcomers.push(each);
  }
  // One search for each size, since every search starts again from the middle of the crowd.
  for (const size of new Set(newcomers.map((each) => each.size))) {
    const alike = newcomers.filter((each) => each.size === size);
    const cells = freeCellsNear(layout, start, taken, alike.length, size);
    for (const [index, each] of alike.entries()) stand(each, cells[index] ?? start);
  }

  tx.label(`The party comes to ${name}`);
  if (travels)
    tx.emit(sceneEvents, {
      type: 'party-brought',
      scene,
      name,
      places: Object.fromEntries(places),
    });
  else for (const [creature, to] of places) tx.emit(sceneEvents, { type: 'moved', creature, to });
  if (!tx.game.mapShown) tx.emit(sceneEvents, { type: 'map-shown', on: true });
  tx.emit(sceneEvents, { type: 'scene-opened', scene: null });
}

export const sceneFeature = {
  events: sceneEvents,
  commands: {
    'new-scene': gmOnly(
      (tx, { name, size }) =>
        void makeScene(tx, { name, layout: bareLayout(size), fog: 'sight', dark: false }),
    ),

    'generate-scene': gmOnly((tx, { name, seed, size, stocked }) => {
      const { plan, lairs } = generateDungeon(seed, DUNGEON_SIZES[size]);
      // With the seed a player could make the same dungeon, so it goes in a note.
      const notes = [{ at: [2, 1] as const, text: `Seed ${seed}, ${size}` }];
      const scene = makeScene(tx, {
        name,
        layout: layoutOf({ ...plan, notes }),
        fog: 'sight',
        dark: false,
      });
      if (stocked) stock(tx, scene, lairs, seededBy(seed));
    }),

    'set-scene': gmOnly((tx, { scene, name, fog, dark, grid, size }) => {
      tx.label(`The settings of ${sceneNamed(tx, scene).name} change`);
      tx.emit(sceneEvents, { type: 'scene-set', scene, to: copyOf({ name, fog, dark }) });
      if (fog && sceneOf(tx.game, scene).layout.picture)
        tx.emit(sceneEvents, { type: 'scene-set', scene, to: { showing: 'chosen' } });
      if (grid) tx.emit(sceneEvents, { type: 'layout-set', scene, to: { grid } });
      if (size) resizeScene(tx, scene, size);
    }),

    'open-scene': gmOnly((tx, { scene }) => {
      sceneNamed(tx, scene);
      tx.emit(sceneEvents, {
        type: 'scene-opened',
        scene: scene === tx.game.scene ? null : scene,
      });
    }),

    'bring-party': gmOnly(bringParty),

    'delete-scene': gmOnly((tx, { scene }) => {
      const { name, tokens } = sceneNamed(tx, scene);
      if (scene === tx.game.scene) refuse('The party is in that scene. Bring it to another first.');
      tx.label(`${name} is deleted`);
      tx.emit(creatureEvents, { type: 'removed', creatures: Object.keys(tokens), quietly: true });
      tx.emit(sceneEvents, { type: 'scene-deleted', scene });
    }),

    'show-map': gmOnly((tx, { on }) => {
      tx.label(on ? 'The map is laid out' : 'The map is put away');
      tx.emit(sceneEvents, { type: 'map-shown', on });
    }),
  },
} satisfies Feature;
