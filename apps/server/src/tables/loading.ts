import {
  type Audience,
  AUDIENCES,
  type Decision,
  fold,
  FORMAT,
  NO_TABLE,
  readEvents,
  readSnapshot,
  type RuleSet,
  type TableState,
} from '@dodeca/engine';
import { type FeedEntry, type FeedPage, LIMITS } from '@dodeca/protocol';
import type { Commit, NewCommit, Store } from '@dodeca/store';
import type { Services } from './services.ts';

/** A table whose log cannot be read. Nothing is written to it, and other tables play on. */
export class DamagedTable extends Error {
  constructor(cause: unknown) {
    const why = cause instanceof Error ? cause.message : String(cause);
    super(`This table cannot be opened, and has been left as it is: ${why}`, { cause });
  }
}

export interface StoredTable {
  rules: RuleSet;
  state: TableState;
  head: number;
  playedAt: number;
  feed: Record<Audience, FeedPage>;
}

/** A seat's command, or, when null, something that the server did. */
export type Origin = { seat: string; commandId: string } | null;

export function commitOf(
  decision: Decision,
  origin: Origin,
  { chance }: Pick<Services, 'chance'>,
): NewCommit {
  return {
    sender: origin?.seat ?? 'server',
    commandId: origin?.commandId ?? chance.id(),
    at: chance.now(),
    format: FORMAT,
    events: decision.events,
    feed: AUDIENCES.flatMap((audience) =>
      decision.feed[audience].map((body) => ({ audience, id: body.id, body })),
    ),
  };
}

export async function readFeed(
  store: Store,
  table: string,
  audience: Audience,
  before?: string,
): Promise<FeedPage> {
  const page = await store.feedPage(table, audience, { before, limit: LIMITS.feedPage });
  return { entries: page.entries as FeedEntry[], more: page.more };
}

function rebuild(
  ruleSets: Services['ruleSets'],
  base: TableState,
  commits: Commit[],
): Pick<StoredTable, 'rules' | 'state'> {
  try {
    const events = commits.flatMap((commit) => readEvents(commit.format, commit.events));
    const wanted = events[0]?.type === 'table-opened' ? events[0].rules : base.room.rules;
    const rules = ruleSets.find(({ id }) => id === wanted);
    if (!rules) throw new Error(`this server has no rule set called "${wanted}"`);
    return { rules, state: fold(rules, base, events) };
  } catch (error) {
    throw new DamagedTable(error);
  }
}

/** Null when there is no such table. */
export async function loadTable(id: string, services: Services): Promise<StoredTable | null> {
  const { store, ruleSets } = services;
  const snapshot = await store.snapshot(id);
  const base = snapshot && readSnapshot(snapshot.format, snapshot.state);
  const covered = base ? snapshot.head : 0;
  // One commit early, for the time of the last one.
  const commits = await store.commitsAfter(id, Math.max(0, covered - 1));
  const last = commits.at(-1);
  if (!last) return null;
  const newer = commits.slice(covered > 0 ? 1 : 0);
  return {
    ...rebuild(ruleSets, base ?? NO_TABLE, newer),
    head: covered + newer.length,
    playedAt: last.at,
    feed: { gm: await readFeed(store, id, 'gm'), party: await readFeed(store, id, 'party') },
  };
}
