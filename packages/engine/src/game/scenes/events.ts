import {
  type Chunked,
  FIXTURE_KINDS,
  type FixtureKind,
  type Fixtures,
  type Ground,
  type Layout,
  type Point,
} from '@dodeca/maps';
import { type CreatureId, strong } from '@dodeca/protocol';
import { amend, copyOf, type EventTable } from '../../kernel/events.ts';
import { groupIn, isSplit } from '../../kernel/groups.ts';
import type { Game, Remembrance, Scene } from '../../kernel/state.ts';
import { sentenceAbout } from '../creatures/names.ts';
import { sceneOf, sceneWith } from './scene.ts';

export type NewScene = Pick<Scene, 'name' | 'layout' | 'fog' | 'dark'>;

/** With null, a thing goes. */
export type MapEdit = { [Kind in FixtureKind]?: Record<string, Fixtures[Kind] | null> } & {
  ground?: Chunked<Ground | null>;
};

export const gone = (ids: string[]): Record<string, null> =>
  Object.fromEntries(ids.map((id) => [id, null]));

type Measure = 'scale' | 'diagonals' | 'region';

export type SceneEvent =
  | ({ type: 'scene-made'; scene: string } & NewScene)
  | {
      type: 'scene-set';
      scene: string;
      to: Partial<Omit<Scene, 'layout' | 'explored' | 'tokens' | 'exits' | 'triggers'>>;
    }
  | { type: 'scene-deleted'; scene: string }
  | { type: 'scene-opened'; scene: string | null }
  | {
      type: 'party-brought';
      scene: string;
      name: string;
      places: Record<CreatureId, Point>;
      /** It is one group of several. */
      apart?: true;
    }
  | { type: 'layout-set'; scene: string; to: Partial<Omit<Layout, keyof MapEdit>> }
  /** With null, a setting goes. */
  | { type: 'measures-set'; scene: string; to: { [Key in Measure]?: Layout[Key] | null } }
  | { type: 'map-edited'; scene: string; edit: MapEdit }
  | { type: 'explored'; scene: string; chunks: Chunked<string | null> }
  | { type: 'remembered'; changes: Record<string, Remembrance | null> }
  | { type: 'map-shown'; on: boolean }
  | { type: 'moved'; creature: CreatureId; to: Point; halted?: true }
  /** Across a region. It names the heroes if they are one group of several. */
  | { type: 'travelled'; words: string; heroes?: CreatureId[] };

/** Edits replace whole fixtures and chunks, so those can be shared with the event. A deep copy of a big map is slow. */
function withOwnRecords(layout: Layout): Layout {
  const records = [...FIXTURE_KINDS, 'ground' as const].map((kind) => [kind, { ...layout[kind] }]);
  return { ...layout, ...(Object.fromEntries(records) as Partial<Layout>) };
}

/** What it has asked there lapses. */
function leaveExit({ creatures }: Game, id: CreatureId): void {
  const creature = creatures[id];
  if (creature?.atExit) delete creature.atExit;
}

export const sceneEvents: EventTable<SceneEvent> = {
  'scene-made': {
    evolve({ game }, { scene, name, layout, fog, dark }) {
      game.scenes[scene] = {
        name,
        layout: withOwnRecords(layout),
        fog,
        dark,
        explored: {},
        tokens: {},
        left: {},
      };
      for (const { explored } of Object.values(game.apart)) explored[scene] = {};
    },
  },
  'scene-set': { evolve: ({ game }, { scene, to }) => amend(sceneOf(game, scene), to) },
  'scene-deleted': {
    evolve({ game }, { scene }) {
      Reflect.deleteProperty(game.scenes, scene);
      for (const { explored } of Object.values(game.apart)) Reflect.deleteProperty(explored, scene);
    },
  },
  'scene-opened': { evolve: ({ room }, { scene }) => (room.backstage = scene) },
  'party-brought': {
    evolve({ game }, { scene, places }, { group }) {
      const [from, to] = [game.scenes[groupIn(game, group).scene], sceneOf(game, scene)];
      for (const [id, place] of Object.entries(places)) {
        const was = from?.tokens[id];
        if (was) {
          from.left[id] = was;
          Reflect.deleteProperty(from.tokens, id);
        }
        to.tokens[id] = place;
        leaveExit(game, id);
        Reflect.deleteProperty(to.left, id);
      }
      groupIn(game, group).scene = scene;
      if (!isSplit(game)) to.left = {};
    },
    tell({ name, places, apart }, lens) {
      const names = Object.keys(places).flatMap((id) => lens.who(id)?.name ?? []);
      const who = sentenceAbout(apart ? names.sort() : [], 'comes', 'come') ?? ['The party comes'];
      return names.length > 0 ? { line: [...who, ' to ', strong(name)] } : null;
    },
  },
  'layout-set': {
    evolve: ({ game }, { scene, to }) => Object.assign(sceneOf(game, scene).layout, copyOf(to)),
  },
  'measures-set': { evolve: ({ game }, { scene, to }) => amend(sceneOf(game, scene).layout, to) },
  'map-edited': {
    evolve({ game }, { scene, edit }) {
      for (const [kind, changes] of Object.entries(edit))
        amend(sceneOf(game, scene).layout[kind as keyof MapEdit], changes);
    },
  },
  explored: {
    reveals: true,
    evolve({ game }, { scene, chunks }, { group }) {
      const own = game.apart[group]?.explored;
      amend(own ? (own[scene] ??= {}) : sceneOf(game, scene).explored, chunks);
    },
  },
  remembered: {
    evolve: ({ game }, { changes }, { group }) => amend(groupIn(game, group).remembered, changes),
  },
  'map-shown': { evolve: ({ game }, { on }, { group }) => (groupIn(game, group).mapShown = on) },
  moved: {
    evolve({ game }, { creature, to, halted }) {
      sceneOf(game, sceneWith(game, creature)).tokens[creature] = to;
      amend(game.creatures[creature] ?? {}, { halted: halted ?? null });
      leaveExit(game, creature);
    },
  },
  travelled: {
    tell({ words, heroes = [] }, lens) {
      const names = heroes.flatMap((id) => lens.who(id)?.name ?? []).sort();
      const who = sentenceAbout(names, 'travels', 'travel') ?? ['The party travels'];
      return { line: [...who, ' ', strong(words)] };
    },
  },
};
