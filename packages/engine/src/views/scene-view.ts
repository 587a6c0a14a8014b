import { doorwaysOf, type Layout, type Mask, silhouetteOf } from '@dodeca/maps';
import type { SceneCard, SceneView } from '@dodeca/protocol';
import { fogOf, partySight } from '../game/fog/vision.ts';
import { noteView } from '../game/scenes/notes.ts';
import { gmSceneId, sceneOf } from '../game/scenes/scene.ts';
import { type Audience, isKnown } from '../kernel/audiences.ts';
import { memo, projectRecord } from '../kernel/memo.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Creature, Scene, TableState } from '../kernel/state.ts';
import { KnownLayout } from './known-layout.ts';

const NOTHING: Mask = {};
const NO_NOTES = {};

/** The GM sees the scene that they have open, and the party its own. */
export const sceneShownTo = (audience: Audience, state: TableState): string =>
  audience === 'gm' ? gmSceneId(state) : state.game.scene;

export function sceneViewer(
  rules: RuleSet,
  audience: Audience,
): (state: TableState) => SceneView | null {
  const kept = {
    known: memo<KnownLayout>(),
    layout: memo<Layout>(),
    notes: memo<SceneView['notes']>(),
  };

  return (state) => {
    const { game } = state;
    const id = sceneShownTo(audience, state);
    const isPartys = id === game.scene;
    if (isPartys && !game.mapShown) return null;

    const scene = sceneOf(game, id);
    const { name, dark, layout } = scene;
    const held = scene.showing === 'held';
    const { fog, explored } = audience === 'gm' ? scene : fogOf(scene);
    const known = kept.known([id, fog, held, layout.picture === null], () => new KnownLayout());
    return {
      id,
      name,
      fog,
      dark,
      layout:
        audience === 'gm'
          ? kept.layout([layout], () => standing(layout))
          : kept.layout([known, layout, explored], () => ({
              ...known.of(scene),
              ...(held && { picture: null }),
            })),
      notes:
        audience === 'gm'
          ? kept.notes([layout.notes], () => projectRecord(layout.notes, noteView))
          : NO_NOTES,
      explored: fog === 'none' ? NOTHING : explored,
      seen: fog === 'sight' && isPartys && !held ? partySight(rules, game).contours : NOTHING,
      ...(held && { held }),
    };
  };
}

function standing(layout: Layout): Layout {
  const { walls, doors } = doorwaysOf(layout);
  return { ...layout, walls, doors, notes: NO_NOTES };
}

const silhouettes = new WeakMap<Layout['ground'], string>();

export function sceneCard({ name, layout }: Scene): SceneCard {
  const { width, height, picture, ground } = layout;
  const silhouette = picture ? '' : (silhouettes.get(ground) ?? silhouetteOf(layout));
  if (!picture) silhouettes.set(ground, silhouette);
  return { name, width, height, picture, silhouette };
}

/** Whom an audience's view lists. The GM's leaves out the monsters of scenes that are not open. */
export function castOf(audience: Audience, state: TableState): (creature: Creature) => boolean {
  if (audience === 'party') return (creature) => isKnown(creature, audience);
  const { game } = state;
  const { tokens } = sceneOf(game, gmSceneId(state));
  return ({ id, side }) =>
    side === 'party' || id in tokens || game.fight?.combatants[id] !== undefined;
}
