import type { TableState } from '@dodeca/engine';
import type { Pass } from '@dodeca/protocol';
import type { Services } from '../tables/services.ts';
import { startThread } from '../threads/start-thread.ts';
import { BadTableFile } from './format.ts';
import { withTableFile } from './read.ts';
import { type NewTable, settleTable } from './settle.ts';
import { ruleSetOf, upgradedContents } from './upgrade.ts';

const THREAD_MEGABYTES = 2048;

/** On a thread of its own, so that play goes on meanwhile and no file can use up the server's memory. */
function examineAside(path: string): Promise<TableState> {
  const worker = startThread('table-file', path, THREAD_MEGABYTES);
  return new Promise<TableState>((resolve, reject) => {
    worker
      .on('message', (result: TableState | string) =>
        typeof result === 'string' ? reject(new BadTableFile(result)) : resolve(result),
      )
      .on('error', (error: NodeJS.ErrnoException) =>
        reject(
          error.code === 'ERR_WORKER_OUT_OF_MEMORY'
            ? new BadTableFile('The table is too large to hold in memory.')
            : error,
        ),
      );
  }).finally(() => void worker.terminate());
}

/** Nothing is stored until all of the file has been checked. */
export function importTable(
  services: Pick<Services, 'store' | 'env' | 'ruleSets'>,
  path: string,
  report?: (share: number) => void,
  pass?: Pass,
): Promise<NewTable> {
  return withTableFile(path, async (stored) => {
    const state = await examineAside(path);
    const contents = await upgradedContents(stored, ruleSetOf(stored, services.ruleSets));
    return settleTable(services, contents, { state, pass }, report);
  });
}
