import type { TableState } from '@dodeca/engine';
import type { Pass } from '@dodeca/protocol';
import type { Services } from '../tables/services.ts';
import { answerOf } from '../threads/answer.ts';
import { startThread } from '../threads/start-thread.ts';
import { BadTableFile } from './format.ts';
import { withTableFile } from './read.ts';
import { type NewTable, settleTable } from './settle.ts';
import { ruleSetOf, upgradedContents } from './upgrade.ts';

const THREAD_MEGABYTES = 2048;

/** On a thread of its own, so that play goes on meanwhile and no file can use up the server's memory. */
const examineAside = (path: string): Promise<TableState> =>
  answerOf<TableState>(startThread('table-file', path, THREAD_MEGABYTES), BadTableFile).catch(
    (error: unknown) => {
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? new BadTableFile('The table is too large to hold in memory.')
        : error;
    },
  );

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
