import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Append, toRows } from './append.ts';
import type { Database } from './schema.ts';
import type { Store } from './store.ts';
import { writeBatch } from './write-batch.ts';

const MOST_PER_BATCH = 1000;

/** Gathers the appends of one turn of the event loop, so that they share a disk sync. */
export function appendQueue(db: Database): Store['append'] {
  const waiting: Append[] = [];
  let writing = false;

  async function drain(): Promise<void> {
    writing = true;
    while (waiting.length > 0) {
      await nextTurn();
      const batch = waiting.splice(0, MOST_PER_BATCH);
      try {
        await db.connection().execute((connection) => writeBatch(connection, batch));
      } catch (error) {
        for (const append of batch) append.reject(error);
      }
    }
    writing = false;
  }

  return (table, head, commits) =>
    new Promise((resolve, reject) => {
      waiting.push({ table, head, ...toRows(table, head, commits), resolve, reject });
      if (!writing) void drain();
    });
}
