import type { Changes, FeedEntry } from '@dodeca/protocol';
import type { TableEvent } from '../assembly/features.ts';
import type { Listener } from '../kernel/readers.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { EMPTY_TABLE, type TableState } from '../kernel/state.ts';
import { Watchers } from '../views/watchers.ts';
import { type Summary, summaryOf } from './summary.ts';

interface Logged {
  at: number;
  events: TableEvent[];
  state: TableState;
  changes?: Changes;
  feedOf: (listener: Listener) => FeedEntry[];
}

/** Sums up one commit after another, where no live table has projected them. */
export function summariser(rules: RuleSet, from: TableState): (logged: Logged) => Summary {
  let before = from;
  let watchers: Watchers | undefined;
  return ({ at, events, state: after, changes, feedOf }) => {
    watchers ??= new Watchers(rules, from === EMPTY_TABLE ? after : from);
    const shown = watchers.step(after, changes);
    const summary = summaryOf(rules, { at, events, before, after, shown, feedOf });
    before = after;
    return summary;
  };
}
