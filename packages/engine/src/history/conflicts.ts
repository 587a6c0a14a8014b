import { applyPatches, isBranch, type Patch, type Path, sameJson, valueAt } from '@dodeca/protocol';
import { partyOf } from '../game/fog/vision.ts';
import { mootActions } from '../game/prompts/questions.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Game } from '../kernel/state.ts';
import { isCursor, withoutCursor } from '../kernel/steps/cursor.ts';
import type { Undoing, UndoStep } from '../kernel/steps/step.ts';
import { byProductsIn, laysPicture } from './fog.ts';

const meet = (a: Path, b: Path): boolean =>
  a.every((key, index) => index >= b.length || key === b[index]);

const reachOf = (patch: Patch): Path => (laysPicture(patch) ? patch[0].slice(0, 2) : patch[0]);

const isTouchedBy = (patch: Patch, { inverse }: UndoStep): boolean =>
  inverse.some((other) => meet(reachOf(patch), reachOf(other)));

export function entangled(earlier: UndoStep, later: UndoStep): boolean {
  const isByProduct = byProductsIn(earlier.inverse);
  return withoutCursor(earlier.inverse).some(
    (patch) => !isByProduct(patch) && isTouchedBy(patch, later),
  );
}

/** What later steps have seen for themselves stays seen. */
export function staleFogOf({ inverse }: UndoStep, later: UndoStep[]): Patch[] {
  const isByProduct = byProductsIn(inverse);
  return inverse.filter(
    (patch) => isByProduct(patch) && later.some((each) => isTouchedBy(patch, each)),
  );
}

function stillThere(game: Game, patches: Patch[]): boolean {
  const isByProduct = byProductsIn(patches);
  return patches.every((patch) => {
    const [path, value] = patch;
    return (
      isBranch(valueAt(game, path.slice(0, -1))) &&
      (isByProduct(patch) || sameJson(valueAt(game, path), value))
    );
  });
}

/** Those of the party who have no place on its map, or none to themselves. */
function misplaced(game: Game): number {
  const { tokens } = sceneOf(game);
  const places = Object.values(tokens);
  return partyOf(game).filter(
    ({ id }) => places.filter((at) => sameJson(at, tokens[id])).length !== 1,
  ).length;
}

/** Those in the fight who are in another scene. */
export function leftBehind(game: Game): number {
  const { tokens } = sceneOf(game);
  return Object.keys(game.fight?.combatants ?? {}).filter(
    (id) => id in game.creatures && !(id in tokens),
  ).length;
}

/**
 * Like an undo, a redo must not settle an open question in passing. Nor may it strand a newcomer, or
 * bring back a fight from another scene.
 */
export function canRedo(rules: RuleSet, game: Game, { wrote, redo, pictures }: Undoing): boolean {
  const liesAsItDid = Object.entries(pictures).every(([id, picture]) =>
    sameJson(game.scenes[id]?.layout.picture, picture),
  );
  if (!liesAsItDid || !stillThere(game, withoutCursor(wrote))) return false;
  const redone = applyPatches(game, withoutCursor(redo));
  return (
    redone.scene in redone.scenes &&
    mootActions(rules, redone).length === 0 &&
    misplaced(redone) <= misplaced(game) &&
    leftBehind(redone) <= leftBehind(game)
  );
}

export const cursorIsAsLeft = (game: Game, { wrote }: Undoing): boolean =>
  stillThere(game, wrote.filter(isCursor));
