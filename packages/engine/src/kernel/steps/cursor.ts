import type { Patch } from '@dodeca/protocol';
import { groupIn, PARTY } from '../groups.ts';
import type { Game } from '../state.ts';
import { groupOfPatch, placeOf } from './paths.ts';

/**
 * Every turn moves the round's cursor, so it alone is no reason to refuse: where later turns have
 * moved it on, it is left where it is.
 */
export function isCursor(patch: Patch): boolean {
  const path = placeOf(patch);
  return path[0] === 'fight' && path[1] === 'cursor';
}

export const withoutCursor = (patches: Patch[]): Patch[] => patches.filter((p) => !isCursor(p));

/** A step can be undone from between others, so none may count on the cursor that the next one left. */
export function withWholeCursor(inverse: Patch[], before: Game): Patch[] {
  if (!inverse.some(isCursor)) return inverse;
  const cursors = [...new Set(inverse.filter(isCursor).map(groupOfPatch))].map((group): Patch => [
    [...(group === PARTY ? [] : ['apart', group]), 'fight', 'cursor'],
    groupIn(before, group).fight?.cursor,
  ]);
  return [...withoutCursor(inverse), ...cursors];
}
