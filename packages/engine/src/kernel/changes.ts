import { isBranch } from '@dodeca/protocol';
import { enablePatches, produceWithPatches } from 'immer';
import type { TableState } from './state.ts';

enablePatches();

/** The next state. What `evolve` writes to is added to the commit's `changes`. */
export function evolved(
  state: TableState,
  changes: Map<object, Set<string>>,
  evolve: (draft: TableState) => unknown,
): TableState {
  const [next, patches] = produceWithPatches(state, (draft: TableState) => void evolve(draft));
  for (const { path } of patches) {
    let [before, after]: unknown[] = [state, next];
    for (const step of path) {
      if (!isBranch(before) || !isBranch(after)) break;
      const [key, written] = [String(step), changes.get(before) ?? new Set<string>()];
      changes.set(before, written.add(key)).set(after, written);
      [before, after] = [before[key], after[key]];
    }
  }
  return next;
}
