import type { Layout, Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { sceneOf } from './scene.ts';

export type SceneEvent =
  | { type: 'scene-opened'; id: string; name: string; layout: Layout }
  | { type: 'map-shown'; on: boolean }
  | { type: 'moved'; creature: CreatureId; to: Point };

export const sceneEvents: EventTable<SceneEvent> = {
  'scene-opened': {
    evolve({ game }, { id, name, layout }) {
      game.scenes[id] = { name, layout, tokens: {} };
      game.scene = id;
    },
  },
  'map-shown': {
    evolve: ({ game }, { on }) => (game.mapShown = on),
  },
  moved: {
    evolve: ({ game }, { creature, to }) => (sceneOf(game).tokens[creature] = to),
  },
};
