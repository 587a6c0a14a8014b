import {
  bareLayout,
  DUNGEON_SIZES,
  freeCellsNear,
  generateDungeon,
  isFloor,
  layoutOf,
  seededBy,
  MAP_LIMITS,
  sizeAround,
  type Point,
} from '@dodeca/maps';
import type { CommandOf, CreatureId } from '@dodeca/protocol';
import { byName } from '../creatures/names.ts';
import { copyOf } from '../event-table.ts';
import { partyOf } from '../fog/vision.ts';
import { gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import type { Transaction } from '../transaction.ts';
import type { Making } from './events.ts';
import { resizeScene } from './resize.ts';
import { sceneNamed } from './scene-named.ts';
import { stock } from './stock.ts';

// Making scenes, and going between them.

export function makeScene(tx: Transaction, making: Making): string {
  if (Object.keys(tx.game.scenes).length >= MAP_LIMITS.scenes)
    refuse(`A table has room for ${MAP_LIMITS.scenes} scenes. Delete one first.`);
  const scene = tx.chance.id();
  tx.label(`${making.name} is made`);
  tx.emit({ type: 'scene-made', scene, ...making });
  tx.emit({ type: 'scene-opened', scene });
  return scene;
}

function bringParty(tx: Transaction, { scene, at }: CommandOf<'bring-party'>): void {
  const { name, layout, tokens, left } = sceneNamed(tx, scene);
  const travels = scene !== tx.game.scene;
  if (travels && tx.game.fight) refuse('End the fight before the party goes to another scene.');
  const party = partyOf(tx.game).toSorted(byName);
  const taken = Object.entries(tokens).flatMap(([id, place]) =>
    tx.game.creatures[id]?.side === 'party' ? [] : [place],
  );
  const cells = freeCellsNear(
    layout,
    at ?? Object.values(left)[0] ?? layout.starts.party,
    taken,
    party.length,
  );
  const places = party.map(({ id }, index): [CreatureId, Point] => {
    const former = at ? undefined : left[id];
    return [id, former && isFloor(layout, former) ? former : (cells[index] ?? layout.starts.party)];
  });

  tx.label(`The party comes to ${name}`);
  if (travels) tx.emit({ type: 'party-brought', scene, name, places: Object.fromEntries(places) });
  else for (const [creature, to] of places) tx.emit({ type: 'moved', creature, to });
  if (!tx.game.mapShown) tx.emit({ type: 'map-shown', on: true });
  tx.emit({ type: 'scene-opened', scene: null });
}

export const sceneCommands: Handlers<
  | 'new-scene'
  | 'generate-scene'
  | 'set-scene'
  | 'fit-picture'
  | 'open-scene'
  | 'bring-party'
  | 'delete-scene'
  | 'show-map'
> = {
  'new-scene': {
    access: gmOnly,
    decide: (tx, { name, size }) =>
      void makeScene(tx, { name, layout: bareLayout(size), fog: 'sight', dark: false }),
  },

  'generate-scene': {
    access: gmOnly,
    decide(tx, { name, seed, size, stocked }) {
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
    },
  },

  'set-scene': {
    access: gmOnly,
    decide(tx, { scene, name, fog, dark, grid, size }) {
      tx.label(`The settings of ${sceneNamed(tx, scene).name} change`);
      tx.emit({ type: 'scene-set', scene, to: copyOf({ name, fog, dark }) });
      if (grid) tx.emit({ type: 'layout-set', scene, to: { grid } });
      if (size) resizeScene(tx, scene, size);
    },
  },

  'fit-picture': {
    access: gmOnly,
    decide(tx, { scene, box }) {
      const picture = sceneNamed(tx, scene).layout.picture ?? refuse('That scene has no picture.');
      if (Math.max(box.right, box.bottom) > MAP_LIMITS.side)
        refuse(`A scene can be ${MAP_LIMITS.side} cells a side.`);
      tx.label('The grid is fitted');
      tx.emit({ type: 'layout-set', scene, to: { picture: { ...picture, box } } });
      resizeScene(tx, scene, sizeAround(box));
    },
  },

  'open-scene': {
    access: gmOnly,
    decide(tx, { scene }) {
      sceneNamed(tx, scene);
      tx.emit({ type: 'scene-opened', scene: scene === tx.game.scene ? null : scene });
    },
  },

  'bring-party': { access: gmOnly, decide: bringParty },

  'delete-scene': {
    access: gmOnly,
    decide(tx, { scene }) {
      const { name, tokens } = sceneNamed(tx, scene);
      if (scene === tx.game.scene) refuse('The party is in that scene. Bring it to another first.');
      tx.label(`${name} is deleted`);
      tx.emit({ type: 'removed', creatures: Object.keys(tokens), quietly: true });
      tx.emit({ type: 'scene-deleted', scene });
    },
  },

  'show-map': {
    access: gmOnly,
    decide(tx, { on }) {
      tx.label(on ? 'The map is laid out' : 'The map is put away');
      tx.emit({ type: 'map-shown', on });
    },
  },
};
