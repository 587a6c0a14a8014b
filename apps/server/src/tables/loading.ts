import {
  AUDIENCES,
  EMPTY_TABLE,
  fold,
  readSnapshot,
  type RuleSet,
  type TableState,
} from '@dodeca/engine';
import type { Changes } from '@dodeca/protocol';
import { type Commit, DamagedCommit, type Store } from '@dodeca/store';
import { type Filed, RecentFeed } from './feed.ts';
import { DamagedTable, eventsOf, readLog } from './log.ts';
import type { Services } from './services.ts';
import { ownChannels } from './viewpoint.ts';

/** What some stored commits brought. */
export interface Advance {
  head: number;
  at: number;
  state: TableState;
  /** Known only where it was decided. */
  changes?: Changes;
  filed: Filed[];
}

export interface TableAt {
  state: TableState;
  head: number;
  recent: RecentFeed;
}

export interface StoredTable extends TableAt {
  rules: RuleSet;
  playedAt: number;
  /** The one that it was loaded from, or zeroes. */
  snapshot: { head: number; logBytes: number };
  /** Where the spectators are, and what they have yet to be shown. */
  delayed: TableAt & { ahead: Advance[] };
}

function rebuild(
  ruleSets: Services['ruleSets'],
  base: TableState,
  commits: Commit[],
): Pick<StoredTable, 'rules' | 'state'> {
  try {
    const events = eventsOf(commits);
    const wanted = events[0]?.type === 'table-opened' ? events[0].rules : base.room.rules;
    const rules = ruleSets.find(({ id }) => id === wanted);
    if (!rules) throw new Error(`this server has no rule set called "${wanted}"`);
    return { rules, state: fold(rules, base, events) };
  } catch (error) {
    throw new DamagedTable(error);
  }
}

type Folded = Pick<StoredTable, 'rules' | 'state' | 'head' | 'playedAt' | 'snapshot'>;

/** The table at its head, or at an earlier position. Null when there is no such table. */
export async function foldTable(
  id: string,
  { store, ruleSets }: Pick<Services, 'store' | 'ruleSets'>,
  upTo?: number,
): Promise<Folded | null> {
  const snapshot = await store.snapshot(id);
  const base =
    snapshot &&
    snapshot.head <= (upTo ?? Infinity) &&
    readSnapshot(snapshot.format, snapshot.state);
  const covered = base ? snapshot.head : 0;
  // One commit early, for the time of the last one.
  const from = Math.max(0, covered - 1);
  const commits = await store
    .commitsAfter(id, from, upTo && upTo - from)
    .catch((error: unknown) => {
      throw error instanceof DamagedCommit ? new DamagedTable(error) : error;
    });
  const last = commits.at(-1);
  if (!last) return null;
  const newer = commits.slice(covered - from);
  return {
    ...rebuild(ruleSets, base || EMPTY_TABLE, newer),
    head: covered + newer.length,
    playedAt: last.at,
    snapshot: { head: covered, logBytes: base ? snapshot.logBytes : 0 },
  };
}

/** Each stored commit after a table's head, up to and with `upTo`. */
export async function advancesOf(
  store: Store,
  from: { id: string; rules: RuleSet; state: TableState; head: number },
  upTo: number,
): Promise<Advance[]> {
  const advances: Advance[] = [];
  let { state } = from;
  for await (const commit of readLog(store, from.id, from.head, upTo)) {
    state = fold(from.rules, state, eventsOf([commit]));
    advances.push({ head: commit.position, at: commit.at, state, filed: commit.filed });
  }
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
  const { state, head } = (due < live.head ? await foldTable(id, services, due) : null) ?? live;
  const ahead = await advancesOf(store, { id, rules: live.rules, state, head }, live.head);
  return { state, head, ahead, recent: await RecentFeed.read(store, id, ['party'], head) };
}

/** Null when there is no such table. */
export async function loadTable(id: string, services: Services): Promise<StoredTable | null> {
  const live = await foldTable(id, services);
  if (!live) return null;
  // A GM can become a player again, and a removed seat can be restored.
  const own = Object.values(live.state.room.seats)
    .filter(({ status }) => status === 'seated' || status === 'removed')
    .flatMap(({ id: seat }) => ownChannels({ audience: 'party', seat, onlooker: false }));
  return {
    ...live,
    recent: await RecentFeed.read(services.store, id, [...AUDIENCES, 'gallery', ...own], live.head),
    delayed: await loadDelayed(id, services, live),
  };
}
