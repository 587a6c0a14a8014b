import { cellDistance } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import type { Game, Scene } from '../state.ts';

export function sceneOf(game: Game): Scene {
  const scene = game.scenes[game.scene];
  if (!scene) throw new Error('The table has no scene.');
  return scene;
}

/** In cells; null without a map. */
export function distance(game: Game, from: CreatureId, to: CreatureId): number | null {
  const { [from]: a, [to]: b } = sceneOf(game).tokens;
  return game.mapShown && a && b ? cellDistance(a, b) : null;
}
