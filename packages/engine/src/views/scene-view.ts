import { doorwaysOf, type Layout, sceneryOf, silhouetteOf } from '@dodeca/maps';
import { isMember, type SceneCard, type SceneView } from '@dodeca/protocol';
import { exitsKnown } from '../game/exits/offers.ts';
import { asRemembered } from '../game/fog/remembered.ts';
import { fogOf, partySight } from '../game/fog/vision.ts';
import { noteViews } from '../game/scenes/notes.ts';
import { gmSceneId, sceneOf } from '../game/scenes/scene.ts';
import { type Audience, isKnown } from '../kernel/audiences.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import {
  type Creature,
  EMPTY_TABLE,
  type Game,
  type Room,
  type Scene,
  type TableState,
} from '../kernel/state.ts';
import { KnownLayout } from './known-layout.ts';
import { fields, from, type Projector, shown } from './projector.ts';

const NONE = {};

/** The GM sees the scene that they have open, and the party its own. */
export const sceneShownTo = (audience: Audience, state: TableState): string =>
  audience === 'gm' ? gmSceneId(state) : state.game.scene;

export interface SceneInputs extends Pick<
  Scene,
  'name' | 'layout' | 'fog' | 'dark' | 'explored' | 'exits' | 'triggers'
> {
  rules: RuleSet;
  id: string;
  held: boolean;
  notes: Layout['notes'];
  pages: Room['pages'];
  /** Null for the GM, who knows all of the map. */
  known: KnownLayout | null;
  /** The game, if the party's sight shows in this scene. */
  sighted: Game | null;
}

/** Null while the map is put away. */
export function sceneInputs(
  rules: RuleSet,
  audience: Audience,
  state: TableState,
  last?: SceneInputs | null,
): SceneInputs | null {
  const { game } = state;
  const id = sceneShownTo(audience, state);
  const isPartys = id === game.scene;
  if (isPartys && !game.mapShown) return null;

  const scene = sceneOf(game, id);
  const { name, dark } = scene;
  const [gm, held] = [audience === 'gm', scene.showing === 'held'];
  const layout = gm ? scene.layout : asRemembered(game.remembered, id, scene.layout);
  const { fog, explored } = gm ? scene : fogOf(scene);
  const goesOn = last?.id === id && last.fog === fog && !last.layout.picture === !layout.picture;
  return {
    rules,
    id,
    name,
    layout,
    fog,
    dark,
    explored,
    held,
    notes: gm ? layout.notes : NONE,
    pages: gm ? state.room.pages : EMPTY_TABLE.room.pages,
    exits: scene.exits,
    triggers: gm ? scene.triggers : undefined,
    known: gm ? null : goesOn ? last.known : new KnownLayout(),
    sighted: fog === 'sight' && isPartys && !held ? game : null,
  };
}

export const SCENE = fields<SceneInputs, SceneView>({
  id: shown('id'),
  name: shown('name'),
  fog: shown('fog'),
  dark: shown('dark'),
  explored: from(['fog', 'explored'], (fog, explored) => (fog === 'none' ? NONE : explored)),
  layout: from(
    ['known', 'layout', 'fog', 'explored', 'held'],
    (known, layout, fog, explored, held) =>
      known
        ? { ...known.of({ layout, fog, explored }), ...(held && { picture: null }) }
        : standing(layout),
  ),
  notes: from(['notes', 'pages'], noteViews),
  seen: from(['rules', 'sighted'], (rules, game) =>
    game ? partySight(rules, game).contours : NONE,
  ),
  held: from(['held'], (held) => held || undefined),
  exits: from(
    ['exits', 'known', 'layout', 'fog', 'explored'],
    (exits, known, layout, fog, explored) =>
      exits && known ? exitsKnown(exits, { layout, fog, explored }) : exits,
  ),
  triggers: shown('triggers'),
});

function standing(layout: Layout): Layout {
  const { walls, doors } = doorwaysOf(layout);
  return { ...layout, walls, doors, notes: NONE };
}

type Sketch = Pick<SceneCard, 'silhouette' | 'scenery'>;

const sketches = new WeakMap<Layout['ground'], Sketch>();

function sketchFor(layout: Layout): Sketch {
  const sketch = sketches.get(layout.ground) ?? {
    silhouette: silhouetteOf(layout),
    ...(layout.outdoors && { scenery: sceneryOf(layout) }),
  };
  sketches.set(layout.ground, sketch);
  return sketch;
}

function sceneCard(name: string, folder: string | undefined, layout: Layout): SceneCard {
  const { width, height, picture } = layout;
  const sketch = picture ? { silhouette: '' } : sketchFor(layout);
  return { name, ...(folder && { folder }), width, height, picture, ...sketch };
}

export const SCENE_CARD: Projector<Scene, SceneCard> = from(
  ['name', 'folder', 'layout'],
  sceneCard,
);

/**
 * Whether an audience's view lists a creature. The GM's leaves out a monster that has no `place`,
 * in the open scene or in the fight.
 */
export const isListed = (audience: Audience, creature: Creature, place?: object): boolean =>
  audience === 'gm' ? isMember(creature) || place !== undefined : isKnown(creature, audience);
