import type { Changes, FeedEntry, TableView } from '@dodeca/protocol';
import type { TableEvent } from '../assembly/features.ts';
import type { Audience } from '../kernel/audiences.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { EMPTY_TABLE, type TableState } from '../kernel/state.ts';
import type { Viewer } from '../views/projector.ts';
import { tableViewer } from '../views/table-view.ts';
import { type Shown, type Summary, summaryOf } from './summary.ts';

interface Logged {
  at: number;
  events: TableEvent[];
  state: TableState;
  changes?: Changes;
  feed: Record<Audience, FeedEntry[]>;
}

function watcher(rules: RuleSet, audience: Audience, from: TableState): (logged: Logged) => Shown {
  let viewer: Viewer<TableView> | undefined;
  return ({ state, changes, feed }) => {
    viewer ??= tableViewer(rules, audience, from === EMPTY_TABLE ? state : from);
    const [before, patches] = [viewer.view, viewer.step(state, changes)];
    return { before, after: viewer.view, patches, feed: feed[audience] };
  };
}

/** Sums up one commit after another, where no live table has projected them. */
export function summariser(rules: RuleSet, from: TableState): (logged: Logged) => Summary {
  const [gm, party] = [watcher(rules, 'gm', from), watcher(rules, 'party', from)];
  let before = from;
  return (logged) => {
    const { at, events, state: after } = logged;
    const shown = { gm: gm(logged), party: party(logged) };
    const summary = summaryOf(rules, { at, events, before, after, shown });
    before = after;
    return summary;
  };
}
