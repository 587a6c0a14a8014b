import { cellsBetween, cellsUnder, type Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { groupIn } from '../../kernel/groups.ts';
import { lookedAt } from '../../kernel/readers.ts';
import type { Creature, Game, Scene, TableState } from '../../kernel/state.ts';

export function sceneOf(game: Game, id = game.scene): Scene {
  const scene = game.scenes[id];
  if (!scene) throw new Error('The table has no such scene.');
  return scene;
}

/** An undo can take away the scene that the GM had open. */
export function gmSceneId(state: TableState): string {
  const { room, game } = state;
  const isOpen = room.backstage !== null && room.backstage in game.scenes;
  return (isOpen ? room.backstage : null) ?? groupIn(game, lookedAt(state, 'gm')).scene;
}

export const sceneWith = (game: Game, creature: CreatureId): string =>
  sceneOf(game).tokens[creature]
    ? game.scene
    : (Object.keys(game.scenes).find((id) => sceneOf(game, id).tokens[creature]) ?? game.scene);

/** In cells; null without a map. */
export function distance(game: Game, from: CreatureId, to: CreatureId): number | null {
  const { tokens, layout } = sceneOf(game);
  const { [from]: a, [to]: b } = tokens;
  return game.mapShown && a && b ? cellsBetween(layout, a, b) : null;
}

/** The cells under those of a scene's tokens that count. */
export const cellsTaken = (
  { creatures }: Game,
  { layout, tokens }: Scene,
  counts: (creature: Creature) => boolean = () => true,
): Point[] =>
  Object.entries(tokens).flatMap(([id, at]) => {
    const creature = creatures[id];
    return creature && counts(creature) ? cellsUnder(layout, at, creature.size) : [];
  });
