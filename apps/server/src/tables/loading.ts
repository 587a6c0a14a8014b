import {
  ageOf,
  AUDIENCES,
  type Channel,
  readEvents,
  type RuleSet,
  SPECTATORS,
  type TableState,
} from '@dodeca/engine';
import type { Store } from '@dodeca/store';
import { ruleSetNamed } from '../rule-sets.ts';
import { upgradeTable } from '../upgrades/upgrade-table.ts';
import { RecentFeed } from './feed.ts';
import { commitsOf, unlessDamaged } from './log.ts';
import type { Services } from './services.ts';
import type { LastSnapshot } from './snapshots.ts';
import {
  type Advance,
  mustBePresent,
  snapshotOf,
  START,
  type StateAt,
  StoredLog,
} from './stored-log.ts';
import { channelsOf, storyChannels } from './viewpoint.ts';

export interface TableAt {
  state: TableState;
  head: number;
  recent: RecentFeed;
}

export interface StoredTable extends TableAt {
  rules: RuleSet;
  playedAt: number;
  snapshot: LastSnapshot;
  /** Where the spectators are, and what they have yet to be shown. */
  delayed: TableAt & { ahead: Advance[] };
}

type Folded = Pick<StoredTable, 'rules' | 'state' | 'head' | 'playedAt' | 'snapshot'>;

export type Reading = Pick<Services, 'store' | 'ruleSets' | 'stopping'> &
  Partial<Pick<Services, 'log'>>;

export async function rulesOpenedWith(store: Store, id: string): Promise<string> {
  const [first] = await commitsOf(store, id, 0, 1);
  const [opened] = readEvents(first?.events ?? []);
  return opened?.type === 'table-opened' ? opened.rules : '';
}

/** The table at its head. One in an older format is upgraded first. Null when there is no such table. */
export async function foldTable(id: string, services: Reading): Promise<Folded | null> {
  const { store, ruleSets } = services;
  const snapshot = await snapshotOf(store, id);
  const head = (await store.heads([id])).get(id) ?? 0;
  const [last] = head > 0 ? await commitsOf(store, id, head - 1, 1) : [];
  if (!last) return null;
  const wanted = snapshot?.state.room.rules ?? (await rulesOpenedWith(store, id));
  const rules = unlessDamaged(() => ruleSetNamed(ruleSets, wanted));
  const log = new StoredLog(store, id, rules);
  if (ageOf(rules, last) === 'older') {
    await upgradeTable(log, services);
    return foldTable(id, services);
  }
  mustBePresent(rules, last);
  return {
    rules,
    state: await log.fold(snapshot ?? START, head),
    head,
    playedAt: last.at,
    snapshot: { head: snapshot?.head ?? 0, logBytes: snapshot?.logBytes ?? 0 },
  };
}

/** Each stored commit after a table's head, up to and with `upTo`. */
export async function advancesOf(
  store: Store,
  from: StateAt & { id: string; rules: RuleSet },
  upTo: number,
): Promise<Advance[]> {
  const advances: Advance[] = [];
  const { id, rules, head, state } = from;
  for await (const advance of new StoredLog(store, id, rules).advances({ head, state }, upTo))
    advances.push(advance);
  return advances;
}

/** So that a restart shows spectators nothing early. */
async function loadDelayed(
  id: string,
  services: Services,
  live: Folded,
): Promise<StoredTable['delayed']> {
  const { store, env } = services;
  const { delay } = live.state.room.gallery;
  const due = delay > 0 ? Math.max(1, await store.headAt(id, env.now() - delay * 1000)) : live.head;
  const head = Math.min(due, live.head);
  const state =
    head < live.head ? await new StoredLog(store, id, live.rules).stateAt(head) : live.state;
  const ahead = await advancesOf(store, { id, rules: live.rules, state, head }, live.head);
  return {
    state,
    head,
    ahead,
    recent: await RecentFeed.read(store, id, storyChannels(SPECTATORS), head),
  };
}

/** Null when there is no such table. */
export async function loadTable(id: string, services: Services): Promise<StoredTable | null> {
  const live = await foldTable(id, services);
  if (!live) return null;
  // A GM can become a player again, and a removed seat can be restored.
  const own = Object.values(live.state.room.seats)
    .filter(({ status }) => status === 'seated' || status === 'removed')
    .flatMap(({ id: seat }) => channelsOf({ audience: 'party', seat, onlooker: false }));
  const channels = [...new Set<Channel>([...AUDIENCES, 'gallery', ...own])];
  return {
    ...live,
    recent: await RecentFeed.read(services.store, id, channels, live.head),
    delayed: await loadDelayed(id, services, live),
  };
}
