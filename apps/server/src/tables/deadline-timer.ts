import { type Chance, decide, nextDeadline, type RuleSet, type TableState } from '@dodeca/engine';
import { sameJson } from '@dodeca/protocol';
import type { Work } from './batch.ts';

/** No deadline is further off, unless the clock has been set back. */
const LONGEST_WAIT_MS = 600_000;

/** Sets off what a table does by itself. Every node that has the table tries, and the database lets one. */
export class DeadlineTimer {
  readonly #rules: RuleSet;
  readonly #chance: Chance;
  readonly #submit: (work: Work) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(rules: RuleSet, chance: Chance, submit: (work: Work) => void) {
    this.#rules = rules;
    this.#chance = chance;
    this.#submit = submit;
  }

  set(state: TableState, atLeastMs = 0): void {
    this.stop();
    const deadline = nextDeadline(state);
    if (!deadline) return;
    // The GM may have paused, or the player answered, while this waited its turn.
    const work: Work = (now) =>
      sameJson(nextDeadline(now), deadline)
        ? decide(this.#rules, now, null, deadline.command, this.#chance)
        : { ok: false, code: 'stale', reason: 'That deadline is gone.' };
    const wait = Math.max(atLeastMs, Math.min(deadline.at - this.#chance.now(), LONGEST_WAIT_MS));
    this.#timer = setTimeout(() => this.#submit(work), wait);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
