import { ageOf } from '@dodeca/engine';
import { indexTable } from '../replay/summaries.ts';
import { foldTable } from '../tables/loading.ts';
import type { Services } from '../tables/services.ts';
import { StoredLog } from '../tables/stored-log.ts';

async function upgradeIfOlder(table: string, head: number, services: Services): Promise<void> {
  const { store, ruleSets, log, stopping } = services;
  const [last] = await store.commitsAfter(table, head - 1, 1);
  // Which rules it plays is known only once it is read.
  if (!last || !ruleSets.some((rules) => ageOf(rules, last) === 'older')) return;
  const folded = await foldTable(table, services);
  if (!folded || ageOf(folded.rules, last) !== 'older') return;
  await indexTable(new StoredLog(store, table, folded.rules), folded.head, stopping);
  log.info({ table }, 'a table was upgraded');
}

/** One table after another, so that few have to wait for it when they are opened. It never fails for one table's sake. */
export async function upgradeAll(services: Services): Promise<void> {
  const { store, log, stopping } = services;
  for (const [table, head] of await store.heads(await store.tableIds())) {
    if (stopping?.aborted) return;
    await upgradeIfOlder(table, head, services).catch((error: unknown) => {
      if (!stopping?.aborted) log.error({ err: error, table }, 'a table could not be upgraded');
    });
  }
}
