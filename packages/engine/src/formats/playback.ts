import { fold } from '../assembly/fold.ts';
import type { Typed } from '../kernel/events.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { EMPTY_TABLE, type TableState } from '../kernel/state.ts';

/** Folds a log from its start, for a reader that cannot turn back in it. */
export class Playback {
  position = 0;
  state = EMPTY_TABLE;
  readonly #rules: RuleSet;
  readonly #pasts: Map<number, TableState | undefined>;

  /** It keeps the states at `rewinds`, the positions that the log will go back to. */
  constructor(rules: RuleSet, rewinds: Iterable<number>) {
    this.#rules = rules;
    this.#pasts = new Map([...rewinds].map((position) => [position, undefined]));
  }

  /** What the state would be, were these the next commit. */
  after(commit: Typed[]): TableState {
    return fold(this.#rules, this.state, commit, (position) => this.#pasts.get(position));
  }

  add(commit: Typed[]): void {
    this.state = this.after(commit);
    if (this.#pasts.has(++this.position)) this.#pasts.set(this.position, this.state);
  }
}
