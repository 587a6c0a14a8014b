import {
  bareLayout,
  DUNGEON_SIZES,
  generateDungeon,
  layoutOf,
  MAP_LIMITS,
  openCountry,
  relaid,
  seededBy,
  snapped,
} from '@dodeca/maps';
import type { CommandOf } from '@dodeca/protocol';
import { copyOf } from '../../kernel/events.ts';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { groupName, groupsAt, isSplit } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { creatureEvents } from '../creatures/events.ts';
import { carryExits, removeExitsTo } from '../exits/linking.ts';
import { turnGm } from '../groups/turning.ts';
import { type NewScene, sceneEvents } from './events.ts';
import { addNotes } from './notes.ts';
import { resizeScene } from './resize.ts';
import { sceneNamed } from './scene-named.ts';
import { sceneOf } from './scene.ts';
import { stock } from './stock.ts';

// Making scenes, and setting them up.

export function makeScene(tx: Transaction, made: NewScene, id?: string): string {
  if (Object.keys(tx.game.scenes).length >= MAP_LIMITS.scenes)
    refuse(`A table has room for ${MAP_LIMITS.scenes} scenes. Delete one first.`);
  const scene = id ?? tx.env.id();
  tx.label(`${made.name} is made`);
  tx.emit(sceneEvents, { type: 'scene-made', scene, ...made });
  tx.emit(sceneEvents, { type: 'scene-opened', scene });
  return scene;
}

function setMeasures(
  tx: Transaction,
  scene: string,
  to: Pick<CommandOf<'set-scene'>, 'scale' | 'diagonals' | 'region'>,
): void {
  if (Object.keys(to).length === 0) return;
  const was = sceneOf(tx.game, scene).layout;
  tx.emit(sceneEvents, { type: 'measures-set', scene, to });
  const { layout } = sceneOf(tx.game, scene);
  // Houses are solid, except on a region.
  if (layout.outdoors && !layout.region !== !was.region)
    tx.emit(sceneEvents, { type: 'map-edited', scene, edit: { ground: relaid(layout) } });
}

export const sceneFeature = {
  events: sceneEvents,
  commands: {
    'new-scene': gmOnly((tx, { name, size, kind = 'dungeon' }) => {
      const indoors = kind === 'dungeon';
      const layout = indoors ? bareLayout(size) : openCountry(size, kind === 'region');
      makeScene(tx, { name, layout, fog: indoors ? 'sight' : 'none', dark: false });
    }),

    'generate-scene': gmOnly((tx, { name, seed, size, stocked }) => {
      const { plan, lairs } = generateDungeon(seed, DUNGEON_SIZES[size]);
      const scene = makeScene(tx, { name, layout: layoutOf(plan), fog: 'sight', dark: false });
      // With the seed a player could make the same dungeon, so it goes in a note.
      addNotes(tx, scene, [{ at: [2, 1], text: `Seed ${seed}, ${size}` }]);
      if (stocked) stock(tx, scene, lairs, seededBy(seed));
    }),

    'set-scene': gmOnly((tx, { scene, name, fog, dark, grid, size, scale, diagonals, region }) => {
      tx.label(`The settings of ${sceneNamed(tx, scene).name} change`);
      tx.emit(sceneEvents, { type: 'scene-set', scene, to: copyOf({ name, fog, dark }) });
      if (fog && sceneOf(tx.game, scene).layout.picture)
        tx.emit(sceneEvents, { type: 'scene-set', scene, to: { showing: 'chosen' } });
      if (grid) tx.emit(sceneEvents, { type: 'layout-set', scene, to: { grid } });
      if (grid) carryExits(tx, scene, (at) => snapped(grid, at));
      if (size) resizeScene(tx, scene, size);
      setMeasures(tx, scene, copyOf({ scale, diagonals, region }));
    }),

    'file-scenes': gmOnly((tx, { folders }) => {
      const names = folders.map(({ scene }) => sceneNamed(tx, scene).name);
      tx.label(names.length > 1 ? `${names.length} scenes are filed` : `${names.join()} is filed`);
      for (const { scene, folder } of folders)
        tx.emit(sceneEvents, { type: 'scene-set', scene, to: { folder } });
    }),

    'open-scene': gmOnly((tx, { scene }) => {
      sceneNamed(tx, scene);
      const [there] = scene === tx.game.scene ? [tx.group] : groupsAt(tx.state.game, scene);
      if (there) turnGm(tx, there);
      else tx.emit(sceneEvents, { type: 'scene-opened', scene });
    }),

    'delete-scene': gmOnly((tx, { scene }) => {
      const { name, tokens } = sceneNamed(tx, scene);
      const { game } = tx.state;
      const [there] = groupsAt(game, scene);
      if (there && isSplit(game))
        refuse(`A group is in that scene: ${groupName(game, there)}. Bring it to another first.`);
      if (there) refuse('The party is in that scene. Bring it to another first.');
      tx.label(`${name} is deleted`);
      tx.emit(creatureEvents, { type: 'removed', creatures: Object.keys(tokens), quietly: true });
      removeExitsTo(tx, scene);
      tx.emit(sceneEvents, { type: 'scene-deleted', scene });
    }),

    'show-map': gmOnly((tx, { on }) => {
      tx.label(on ? 'The map is laid out' : 'The map is put away');
      tx.emit(sceneEvents, { type: 'map-shown', on });
    }),
  },
} satisfies Feature;
