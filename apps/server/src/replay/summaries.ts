import { CACHE_FORMAT, summariser, type Summary } from '@dodeca/engine';
import { heardOn } from '../tables/feed.ts';
import { snapshotEvery } from '../tables/snapshots.ts';
import type { StoredLog } from '../tables/stored-log.ts';

/** Of some commits in a row, the last of which is at `head`. */
export interface Page {
  head: number;
  list: Summary[];
}

/** Few enough that reading them holds up no other table. */
export const PAGE_LENGTH = 250;

const startOf = ({ head, list }: Page): number => head - list.length;

/** Makes them from the log, and stores them for the next time, with snapshots on the way. */
async function* madeAnew(log: StoredLog, from: number, upTo: number): AsyncGenerator<Page> {
  const { store, table, rules } = log;
  const before = await log.stateAt(from);
  const summaryOf = summariser(rules, before);
  let [list, snapshotAt] = [[] as Summary[], from];
  for await (const advance of log.advances({ head: from, state: before }, upTo)) {
    const { head, state, filed } = advance;
    const feed = { gm: heardOn(filed, ['gm']), party: heardOn(filed, ['party']) };
    list.push(summaryOf({ ...advance, feed }));
    // The past can be read though the disk is full.
    if (head - snapshotAt >= snapshotEvery(state)) {
      snapshotAt = head;
      await store.saveSnapshot(table, { head, format: CACHE_FORMAT, state }).catch(() => undefined);
    }
    if (list.length < PAGE_LENGTH && head < upTo) continue;
    await store.saveSummaries(table, { head, format: CACHE_FORMAT, list }).catch(() => undefined);
    yield { head, list };
    list = [];
  }
}

/**
 * The summaries of the commits after `from`, up to and with `upTo`. Stored pages may overlap, when
 * several nodes wrote them, or leave gaps, after a kill, an import or an upgrade.
 */
export async function* summariesOf(
  log: StoredLog,
  from: number,
  upTo: number,
  unsaved?: Page,
): AsyncGenerator<Summary[]> {
  for (let head = from; head < upTo;) {
    const page =
      unsaved && startOf(unsaved) <= head
        ? unsaved
        : (((await log.store.summariesAfter(log.table, CACHE_FORMAT, head)) as Page | null) ??
          unsaved);
    const start = page && page.head > head ? startOf(page) : upTo;
    if (page && start <= head) {
      yield page.list.slice(head - start, upTo - start);
      head = page.head;
    } else {
      for await (const made of madeAnew(log, head, Math.min(start, upTo))) yield made.list;
      head = start;
    }
  }
}

/** For a log that was stored whole, so that the first look back at it is as quick as any. */
export async function indexTable(
  log: StoredLog,
  head: number,
  stopping?: AbortSignal,
): Promise<void> {
  const pages = summariesOf(log, 0, head);
  while (!stopping?.aborted && !(await pages.next()).done);
}
