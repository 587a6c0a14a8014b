import { sceneWith } from '../game/scenes/scene.ts';
import type { Game } from '../kernel/state.ts';
import { placeOf } from '../kernel/steps/paths.ts';
import type { UndoStep } from '../kernel/steps/step.ts';

/** The one scene whose map or creatures these steps changed. All else is part of the party's play. */
export function sceneOfSteps(game: Game, steps: UndoStep[]): string {
  const scenes = new Set<string>();
  for (const [part, key] of steps.flatMap(({ inverse }) => inverse.map(placeOf))) {
    const id = String(key);
    if (part === 'scene' || part === 'apart' || (part === 'scenes' && !game.scenes[id]))
      return game.scene;
    if (part === 'scenes') scenes.add(id);
    if (part === 'creatures' && game.creatures[id]) scenes.add(sceneWith(game, id));
  }
  const [only = game.scene, another] = scenes;
  return another === undefined ? only : game.scene;
}
