// A rewind of format 1 holds the difference that it made, and not the point that it went to. That
// point is found again as one where the game was the same, with the same actions standing.

import { type ActionId, applyPatches, isBranch } from '@dodeca/protocol';
import { fold } from '../../assembly/fold.ts';
import type { Typed } from '../../kernel/events.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { EMPTY_TABLE, type TableState } from '../../kernel/state.ts';
import { revisionOf } from '../../table/texts/revision.ts';
import { isOld, isOldRewind, type OldEvent, type OldStep } from './events.ts';

/** Whatever the order of keys. It works out only the branches that are new to it. */
function digester(): (value: unknown) => string {
  const known = new WeakMap<object, string>();
  return function digest(value): string {
    if (!isBranch(value)) return JSON.stringify(value);
    const parts = (): string[] =>
      Object.keys(value)
        .sort()
        .map((key) => key + digest(value[key]));
    const sum = known.get(value) ?? revisionOf(parts().join());
    known.set(value, sum);
    return sum;
  };
}

/** The actions that stand, with a sum that tells one set of them from another. */
class Standing {
  sum = 0n;
  readonly #stands = new Map<ActionId, boolean>();

  record(step: OldStep): void {
    if (!this.#stands.has(step.action)) this.#stands.set(step.action, false);
    this.set([step], true);
  }

  set(steps: OldStep[], stands: boolean): void {
    for (const { action } of steps) {
      if (this.#stands.get(action) !== !stands) continue;
      this.#stands.set(action, stands);
      this.sum ^= BigInt(`0x${revisionOf(action)}`);
    }
  }
}

function follow(state: TableState, standing: Standing, event: OldEvent): TableState {
  if (event.type === 'step-recorded') standing.record(event.step);
  if (event.type === 'redone') {
    standing.set(event.steps, true);
    return { ...state, game: applyPatches(state.game, event.patches) };
  }
  if (event.type === 'undone') {
    standing.set(event.undoing.steps, false);
    standing.set(event.undoing.restored ?? [], true);
    return { ...state, game: applyPatches(state.game, event.undoing.wrote) };
  }
  if (event.type === 'relisted') standing.set(event.steps, event.standing);
  return state;
}

/** Shown a log's commits, it notes in `targets` the position that each rewind went to, by its own. */
export function rewindFinder(
  rules: RuleSet,
  targets: Map<number, number>,
): (commit: Typed[], position: number) => void {
  const [digest, standing, positions] = [digester(), new Standing(), new Map<string, number>()];
  let state = EMPTY_TABLE;
  // It listed at most 200 of the actions that it brought back, so the game alone may have to tell.
  const keys = (): string[] => [`${digest(state.game)} ${standing.sum}`, digest(state.game)];
  return (commit, position) => {
    const waiting: Typed[] = [];
    for (const event of commit) {
      if (!isOld(event)) waiting.push(event);
      else state = follow(fold(rules, state, waiting.splice(0)), standing, event);
      if (!isOldRewind(event)) continue;
      const [target] = keys().flatMap((key) => positions.get(key) ?? []);
      if (target) targets.set(position, target);
    }
    state = fold(rules, state, waiting);
    for (const key of keys()) positions.set(key, position);
  };
}
