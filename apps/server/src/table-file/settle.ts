import { CACHE_FORMAT, changeLocks, type TableState } from '@dodeca/engine';
import type { Links, Pass } from '@dodeca/protocol';
import type { NewCommit, Store } from '@dodeca/store';
import { indexTable } from '../replay/summaries.ts';
import { ruleSetNamed } from '../rule-sets.ts';
import { hashKey } from '../secrets.ts';
import { rowsOf } from '../tables/feed.ts';
import { commitOf } from '../tables/log.ts';
import type { Services } from '../tables/services.ts';
import { StoredLog } from '../tables/stored-log.ts';
import { saveInSlices } from '../uploads/slices.ts';
import type { Contents } from './format.ts';

const COMMITS_AT_ONCE = 100;

export interface NewTable {
  pass: Pass;
  name: string;
  links: Links;
}

type Settling = Pick<Services, 'store' | 'env' | 'ruleSets'>;

async function appendOwn(store: Store, ...append: Parameters<Store['append']>): Promise<void> {
  if ((await store.append(...append)) !== 'stored')
    throw new Error('Something else wrote to the new table.');
}

async function storeAll(
  { store }: Settling,
  table: string,
  contents: Contents,
  report: (share: number) => void,
): Promise<void> {
  const { commits, files } = contents.manifest;
  const waiting: NewCommit[] = [];
  let head = 0;
  for await (const line of contents.log()) {
    const count = waiting.push({ ...line, feed: rowsOf(line.feed) });
    if (count < COMMITS_AT_ONCE && head + count < commits) continue;
    await appendOwn(store, table, head, waiting.splice(0));
    report((head += count) / (commits + files));
  }
  await saveInSlices(store, table, contents.uploads, (saved) =>
    report((head + saved) / (commits + files)),
  );
}

/** Stores a table under a new id or that of `pass`, with new links. Until this returns, it is not listed and no key opens it. */
export async function settleTable(
  services: Settling,
  contents: Contents,
  { state, name = state.room.name, pass }: { state: TableState; name?: string; pass?: Pass },
  report: (share: number) => void = () => undefined,
): Promise<NewTable> {
  const { store, env, ruleSets } = services;
  const rules = ruleSetNamed(ruleSets, state.room.rules);
  const { table, key } = pass ?? { table: env.id(), key: env.secret() };
  if (!pass && (await store.commitsAfter(table, 0, 1)).length > 0)
    return settleTable(services, contents, { state, name }, report);
  return store.stageTable(table, async () => {
    await storeAll(services, table, contents, report);
    const head = contents.manifest.commits;
    const locked = changeLocks(rules, state, { name, keyHash: hashKey(key) }, env);
    await appendOwn(store, table, head, [commitOf(locked, null, services)]);
    await indexTable(new StoredLog(store, table, rules), head + 1);
    await store.saveSnapshot(table, { head: head + 1, format: CACHE_FORMAT, state: locked.state });
    return { pass: { table, key }, name, links: locked.state.room.links };
  });
}
