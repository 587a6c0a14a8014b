import { type Changes, diff, LIMITS, type Patch } from '@dodeca/protocol';
import { freeze } from 'immer';
import type { Game, TableState } from '../state.ts';
import { isCursor, withWholeCursor } from './cursor.ts';
import { placeOf } from './paths.ts';
import type { RecordedStep, UndoStep } from './step.ts';

/** What each list of the history may hold, beside its largest item. */
const MOST_BYTES = 4 * 2 ** 20;

/** It is kept, and an array that was pushed to has room for sixteen more. */
export const inverseOf = (before: Game, after: Game, changes?: Changes): Patch[] =>
  withWholeCursor(diff(after, before, changes), before).slice();

export const sizeOf = (patches: Patch[]): number => JSON.stringify(patches).length;

/** Old logs rely on the limit, so it can only rise. */
export const latest = <Item>(list: Item[], more: Item[]): Item[] =>
  [...list, ...more].slice(-LIMITS.undoSteps);

/** Every view looks back for the last step that turns, so none should have to read its patches. */
export function withInverse(
  step: RecordedStep & Pick<UndoStep, 'serial'>,
  inverse: Patch[],
): UndoStep {
  // A spread that gains fields would give each step a shape of its own, and slow every such look.
  const entered: UndoStep = Object.assign({}, step, { inverse, size: sizeOf(inverse) });
  const turns = inverse.some((patch) => isCursor(patch) || String(placeOf(patch)) === 'fight');
  if (turns) entered.turns = turns;
  else if (entered.turns) delete entered.turns;
  return freeze(entered);
}

export function withStep(state: TableState, step: RecordedStep, inverse: Patch[]): TableState {
  const { done, undone, steps } = state.history;
  const serial = steps + 1;
  const entered = withInverse({ serial, ...step }, inverse);
  // Frozen, so that immer looks no further for drafts. The list is not, since that slows its methods.
  return freeze({
    ...state,
    history: freeze({ done: latest(done, [entered]), undone, steps: serial }),
  });
}

/**
 * How many of a list's oldest items must go for it to fit. Sizes depend on the state's shape, so
 * this is decided once and stored as an event: a later version finds all that an old undo names.
 */
export function excessOf(list: { size: number }[]): number {
  let [total, largest] = [0, 0];
  return (
    list.findLastIndex(({ size }) => {
      largest = Math.max(largest, size);
      return (total += size) - largest > MOST_BYTES;
    }) + 1
  );
}
