import { ageOf, type Formats, formatsOf, upgradesFrom } from '@dodeca/engine';
import { causeOf, type NewCommit, type Rewritten } from '@dodeca/store';
import { indexTable } from '../replay/summaries.ts';
import { commitsOf, DamagedTable, readLog } from '../tables/log.ts';
import type { Services } from '../tables/services.ts';
import type { StoredLog } from '../tables/stored-log.ts';
import { upgradedLog } from './upgraded-log.ts';

async function* rewritten(
  { store, table, rules }: StoredLog,
  from: Formats,
  head: number,
  stopping?: AbortSignal,
): AsyncGenerator<Rewritten> {
  /** A failure to read says nothing about the table. */
  let failure: unknown;
  async function* log(): AsyncGenerator<Omit<NewCommit, 'feed'>> {
    try {
      for await (const commit of readLog(store, table, 0, head, { feed: false })) {
        stopping?.throwIfAborted();
        if (commit.format !== from.format || commit.rulesFormat !== from.rulesFormat)
          throw new DamagedTable('its log is in more than one format');
        yield commit;
      }
    } catch (error) {
      throw (failure = error);
    }
  }
  try {
    const upgraded = await upgradedLog(log, upgradesFrom(rules, from));
    for await (const { events, files } of upgraded()) yield { ...formatsOf(rules), events, files };
  } catch (error) {
    if (error === failure) throw error;
    throw new DamagedTable(`it could not be upgraded, since ${causeOf(error)}`);
  }
}

/** Rewrites a table's log in the present format, unless another has just done so. Other tables play on meanwhile. */
export async function upgradeTable(
  stored: StoredLog,
  { log, stopping }: Partial<Pick<Services, 'log' | 'stopping'>>,
): Promise<void> {
  const { store, table, rules } = stored;
  const commits = await store.rewriteLog(
    table,
    async (head) => {
      const [last] = await commitsOf(store, table, head - 1, 1);
      return last && ageOf(rules, last) === 'older'
        ? rewritten(stored, last, head, stopping)
        : null;
    },
    stopping,
  );
  if (commits === 0) return;
  log?.info({ table, commits }, 'a table was upgraded');
  await indexTable(stored, commits, stopping);
  stopping?.throwIfAborted();
}
