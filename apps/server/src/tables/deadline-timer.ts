import {
  deadlinesOf,
  decide,
  type Environment,
  type RuleSet,
  type TableState,
} from '@dodeca/engine';
import { clamp } from '@dodeca/maps';
import { refused } from './answers.ts';
import type { Work } from './batch.ts';

/** Sets off what a table does by itself. Every node that has the table tries, and the database lets one. */
export class DeadlineTimer {
  readonly #rules: RuleSet;
  readonly #env: Environment;
  readonly #submit: (work: Work) => void;
  /** When each is due by the steady clock. The wall clock is read only once for it, as that may step. */
  #due = new Map<string, number>();
  #timer: NodeJS.Timeout | undefined;

  constructor(rules: RuleSet, env: Environment, submit: (work: Work) => void) {
    this.#rules = rules;
    this.#env = env;
    this.#submit = submit;
  }

  set(state: TableState, atLeastMs = 0): void {
    this.stop();
    const now = performance.now();
    const deadlines = deadlinesOf(state).map(({ id, at, longestMs, command }) => ({
      id,
      command,
      due: this.#due.get(id) ?? now + clamp(at - this.#env.now(), 0, longestMs),
    }));
    this.#due = new Map(deadlines.map(({ id, due }) => [id, due]));
    const [next] = deadlines.sort((a, b) => a.due - b.due);
    if (!next) return;
    // The GM may have paused, or the player answered, while this waited its turn.
    const work: Work = (then) =>
      deadlinesOf(then).some(({ id }) => id === next.id)
        ? decide(this.#rules, then, null, next.command, this.#env)
        : refused('stale', 'That deadline is gone.');
    this.#timer = setTimeout(() => this.#submit(work), Math.max(atLeastMs, next.due - now));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
