import {
  applyPatches,
  type CreatureId,
  isBranch,
  type Patch,
  type Path,
  sameJson,
  valueAt,
} from '@dodeca/protocol';
import { idsOf } from '../game/creatures/commands.ts';
import { partyOf } from '../game/fog/vision.ts';
import { mootActions } from '../game/prompts/questions.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import { gameOf } from '../kernel/focus.ts';
import { groupIds, groupIn, hasGroup, isSplit, membersOf, PARTY } from '../kernel/groups.ts';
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

/** Each group's game, for what must hold of them all. */
export const gamesIn = (rules: RuleSet, game: Game): Game[] =>
  groupIds(game).map((group) => gameOf(rules, game, group));

export const haveScenes = (game: Game): boolean =>
  groupIds(game).every((group) => groupIn(game, group).scene in game.scenes);

/** Those of the party who have no place on their group's map, or none that is clear of their own group's creatures. */
const misplaced = (rules: RuleSet, whole: Game): CreatureId[] =>
  gamesIn(rules, whole).flatMap((game) => {
    const { tokens, layout } = sceneOf(game);
    if (layout.region) return idsOf(partyOf(game)).filter((id) => !tokens[id]);
    const places = Object.entries(tokens).flatMap(([id, at]) => (id in game.creatures ? [at] : []));
    return idsOf(partyOf(game)).filter(
      (id) => places.filter((at) => sameJson(at, tokens[id])).length !== 1,
    );
  });

/** Two who stand in one place already, in two groups, are no worse off for being in one. */
function strands(rules: RuleSet, game: Game, redone: Game): boolean {
  const isUnmoved = (id: CreatureId): boolean => {
    const [was, now] = [game, redone].map(
      (each) => sceneOf(each, groupIn(each, each.creatures[id]?.group ?? PARTY).scene).tokens,
    );
    return was === now && now?.[id] !== undefined;
  };
  const worse = misplaced(rules, redone).filter((id) => !isUnmoved(id));
  return worse.length > misplaced(rules, game).length;
}

/** A token may be put on another by hand, and so by a redo. */
function isWalk(game: Game, patches: Patch[]): boolean {
  const onMap = patches.filter(([[part, , kind]]) => part === 'scenes' && kind !== 'explored');
  const isStep = ([path, to]: Patch): boolean =>
    path[2] === 'tokens' &&
    path.length > 3 &&
    to !== undefined &&
    valueAt(game, path) !== undefined;
  return onMap.length > 0 && onMap.every(isStep);
}

/** Those in a fight who are in another scene, and members of a group that is not there. */
export const leftBehind = (game: Game): number =>
  groupIds(game).flatMap((group) => {
    const { scene, fight } = groupIn(game, group);
    const { tokens } = sceneOf(game, scene);
    const members = isSplit(game) ? membersOf(game, group).filter(({ benched }) => !benched) : [];
    return [...Object.keys(fight?.combatants ?? {}), ...idsOf(members)].filter(
      (id) => id in game.creatures && !(id in tokens),
    );
  }).length +
  Object.values(game.creatures).filter(({ group }) => group && !hasGroup(game, group)).length;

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
    haveScenes(redone) &&
    gamesIn(rules, redone).every((each) => mootActions(rules, each).length === 0) &&
    (isWalk(game, redo) || !strands(rules, game, redone)) &&
    leftBehind(redone) <= leftBehind(game)
  );
}

export const cursorsMovedOn = (game: Game, { wrote }: Undoing): Patch[] =>
  wrote.filter((patch) => isCursor(patch) && !stillThere(game, [patch]));
