import {
  ageOf,
  CACHE_FORMAT,
  EMPTY_TABLE,
  fold,
  type Formats,
  formatsOf,
  readEvents,
  readSnapshot,
  rewindsIn,
  type RuleSet,
  type TableEvent,
  type TableState,
} from '@dodeca/engine';
import type { Changes } from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import type { Filed } from './feed.ts';
import { DamagedTable, readLog, unlessDamaged } from './log.ts';

/** What a stored commit brought. */
export interface Advance {
  head: number;
  at: number;
  events: TableEvent[];
  state: TableState;
  changes?: Changes;
  filed: Filed[];
}

export type StateAt = Pick<Advance, 'head' | 'state'>;

export const START: StateAt = { head: 0, state: EMPTY_TABLE };

/** States that it passes are kept this far apart. They share all that did not change between them. */
const KEPT_EVERY = 200;

const inWords = ({ format, rulesFormat }: Formats): string =>
  `format ${format} with rules of version ${rulesFormat}`;

export function mustBePresent(rules: RuleSet, stored: Formats): void {
  if (ageOf(rules, stored) === 'present') return;
  throw new DamagedTable(
    `it was saved in ${inWords(stored)}, and this version of Dodeca reads ${inWords(formatsOf(rules))}`,
  );
}

export async function snapshotOf(
  store: Store,
  table: string,
  upTo?: number,
): Promise<(StateAt & { logBytes: number }) | null> {
  const snapshot = await store.snapshot(table, CACHE_FORMAT, upTo);
  const state = readSnapshot(snapshot?.state);
  return snapshot && state && { ...snapshot, state };
}

/** Folds one table's stored commits. It remembers states on the way, so it is for one piece of work. */
export class StoredLog {
  readonly store: Store;
  readonly table: string;
  readonly rules: RuleSet;
  readonly #known = new Map<number, TableState>();

  constructor(store: Store, table: string, rules: RuleSet) {
    this.store = store;
    this.table = table;
    this.rules = rules;
  }

  get statesKept(): number {
    return this.#known.size;
  }

  async stateAt(position: number): Promise<TableState> {
    let from = START;
    for (const [head, state] of this.#known)
      if (head <= position && head > from.head) from = { head, state };
    const snapshot =
      position - from.head >= KEPT_EVERY && (await snapshotOf(this.store, this.table, position));
    return this.fold(snapshot && snapshot.head > from.head ? snapshot : from, position);
  }

  async fold(from: StateAt, position: number): Promise<TableState> {
    let { state } = from;
    for await (const advance of this.advances(from, position, { feed: false }))
      ({ state } = advance);
    this.#known.set(position, state);
    return state;
  }

  /** Each commit after `from`, up to and with `upTo`. */
  async *advances(
    from: StateAt,
    upTo: number,
    options?: { feed: boolean },
  ): AsyncGenerator<Advance> {
    let { state } = from;
    this.#known.set(from.head, state);
    for await (const commit of readLog(this.store, this.table, from.head, upTo, options)) {
      const { position: head, at, filed } = commit;
      mustBePresent(this.rules, commit);
      const events = readEvents(commit.events);
      for (const earlier of unlessDamaged(() => rewindsIn(events)))
        if (earlier < head) await this.stateAt(earlier);
      const [before, changes] = [state, new Map<object, Set<string>>()];
      state = unlessDamaged(() =>
        fold(this.rules, before, events, (to) => this.#known.get(to), changes),
      );
      if (head % KEPT_EVERY === 0) this.#known.set(head, state);
      yield { head, at, events, state, changes, filed };
    }
  }
}
