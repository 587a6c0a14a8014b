import { setImmediate as nextTurn } from 'node:timers/promises';
import { changeLocks, FORMAT, type TableState } from '@dodeca/engine';
import type { Links, Pass } from '@dodeca/protocol';
import type { NewCommit, Store } from '@dodeca/store';
import { hashKey } from '../secrets.ts';
import { rowsOf } from '../tables/feed.ts';
import { commitOf } from '../tables/log.ts';
import type { Services } from '../tables/services.ts';
import type { Contents } from './format.ts';

const COMMITS_AT_ONCE = 200;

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
  let [head, saved] = [0, 0];
  for await (const { sender, commandId, at, format, events, feed } of contents.log()) {
    const count = waiting.push({ sender, commandId, at, format, events, feed: rowsOf(feed) });
    if (count < COMMITS_AT_ONCE && head + count < commits) continue;
    await appendOwn(store, table, head, waiting.splice(0));
    report((head += count) / (commits + files));
  }
  for (const upload of contents.uploads) {
    await store.saveFiles(table, [{ name: upload.name, bytes: await upload.read() }]);
    report((head + ++saved) / (commits + files));
    await nextTurn();
  }
}

/** Stores a table under a new id or that of `pass`, with new links. Until this returns, it is not listed and no key opens it. */
export async function settleTable(
  services: Settling,
  contents: Contents,
  { state, name = state.room.name, pass }: { state: TableState; name?: string; pass?: Pass },
  report: (share: number) => void = () => undefined,
): Promise<NewTable> {
  const { store, env, ruleSets } = services;
  const rules = ruleSets.find(({ id }) => id === state.room.rules);
  const { table, key } = pass ?? { table: env.id(), key: env.secret() };
  if (!rules) throw new Error(`There is no rule set called "${state.room.rules}".`);
  if (!pass && (await store.commitsAfter(table, 0, 1)).length > 0)
    return settleTable(services, contents, { state, name }, report);
  return store.stageTable(table, async () => {
    await storeAll(services, table, contents, report);
    const head = contents.manifest.commits;
    const locked = changeLocks(rules, state, { name, keyHash: hashKey(key) }, env);
    await appendOwn(store, table, head, [commitOf(locked, null, services)]);
    const logBytes = await store.logBytes(table, 0, head + 1);
    await store.saveSnapshot(table, {
      head: head + 1,
      format: FORMAT,
      state: locked.state,
      logBytes,
    });
    return { pass: { table, key }, name, links: locked.state.room.links };
  });
}
