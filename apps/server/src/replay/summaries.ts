import { CACHE_FORMAT, summariser, type Summary } from '@dodeca/engine';
import { feedsIn } from '../tables/feed.ts';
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
async function* madeAnew(log: StoredLog, from: number, upTo: number): AsyncGenerator<Summary[]> {
  const { store, table, rules } = log;
  const before = await log.stateAt(from);
  const summaryOf = summariser(rules, before);
  let [list, snapshotAt] = [[] as Summary[], from];
  for await (const advance of log.advances({ head: from, state: before }, upTo)) {
    const { head, state, filed } = advance;
    list.push(summaryOf({ ...advance, feedOf: feedsIn(filed) }));
    // The past can be read though the disk is full.
    if (head - snapshotAt >= snapshotEvery(state)) {
      snapshotAt = head;
      await store.saveSnapshot(table, { head, format: CACHE_FORMAT, state }).catch(() => undefined);
    }
    if (list.length < PAGE_LENGTH && head < upTo) continue;
    await store.saveSummaries(table, { head, format: CACHE_FORMAT, list }).catch(() => undefined);
    yield list;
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
  let head = from;
  while (head < upTo) {
    const isInMemory = unsaved && startOf(unsaved) <= head;
    const stored = isInMemory ? [] : await log.store.summariesAfter(log.table, CACHE_FORMAT, head);
    const last = unsaved && unsaved.head > head ? unsaved : { head: upTo, list: [] };
    for (const page of stored.length > 0 ? (stored as Page[]) : [last]) {
      const [start, end] = [startOf(page), Math.min(page.head, upTo)];
      if (start > head) yield* madeAnew(log, head, Math.min(start, upTo));
      if (end > start) yield page.list.slice(Math.max(0, head - start), end - start);
      if ((head = end) === upTo) break;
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
