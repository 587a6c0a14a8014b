import { applyPatches, isBranch, type Patch, type Path, sameJson, valueAt } from '@dodeca/protocol';
import { mootActions } from '../procedures/questions.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Game } from '../state.ts';
import { isCursor, withoutCursor } from './cursor.ts';
import type { Step, Undoing } from './state.ts';

export const stepsWithoutCursor = (steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, inverse: withoutCursor(step.inverse) }));

export const movesCursor = ({ inverse }: Step): boolean =>
  inverse.some((patch) => isCursor(patch) || sameJson(patch[0], ['fight']));

const overlap = (a: Path, b: Path): boolean =>
  a.every((key, index) => index >= b.length || key === b[index]);

export const entangled = (earlier: Step, later: Step): boolean =>
  withoutCursor(earlier.inverse).some(([a]) => later.inverse.some(([b]) => overlap(a, b)));

const stillThere = (game: Game, patches: Patch[]): boolean =>
  patches.every(
    ([path, value]) =>
      isBranch(valueAt(game, path.slice(0, -1))) && sameJson(valueAt(game, path), value),
  );

/** Like an undo, a redo must not settle an open question in passing. */
export const canRedo = (rules: RuleSet, game: Game, { wrote, redo }: Undoing): boolean =>
  stillThere(game, withoutCursor(wrote)) &&
  mootActions(rules, applyPatches(game, withoutCursor(redo))).length === 0;

export const cursorIsAsLeft = (game: Game, { wrote }: Undoing): boolean =>
  stillThere(game, wrote.filter(isCursor));
