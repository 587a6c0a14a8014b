import { setImmediate as nextTurn } from 'node:timers/promises';
import { ageOf } from '@dodeca/engine';
import { ruleSetNamed } from '../rule-sets.ts';
import { rulesOpenedWith } from '../tables/loading.ts';
import type { Services } from '../tables/services.ts';
import { StoredLog } from '../tables/stored-log.ts';
import { upgradeTable } from './upgrade-table.ts';

async function upgradeIfOlder(table: string, head: number, services: Services): Promise<void> {
  const { store, ruleSets } = services;
  const [last] = await store.commitsAfter(table, head - 1, 1);
  // Its first commit says which rules it plays, and is far larger.
  if (!last || !ruleSets.some((rules) => ageOf(rules, last) === 'older')) return;
  const rules = ruleSetNamed(ruleSets, await rulesOpenedWith(store, table));
  if (ageOf(rules, last) === 'older')
    await upgradeTable(new StoredLog(store, table, rules), services);
}

/** One table after another, so that few have to wait when they are opened. One that fails stops no other. */
export async function upgradeAll(services: Services): Promise<void> {
  const { store, log, stopping } = services;
  for (const [table, head] of await store.heads(await store.tableIds())) {
    await nextTurn();
    if (stopping?.aborted) return;
    await upgradeIfOlder(table, head, services).catch((error: unknown) => {
      if (!stopping?.aborted) log.error({ err: error, table }, 'a table could not be upgraded');
    });
  }
}
