// A log is too large to rewrite in one transaction, which would hold up all play. So the new commits
// are first written beside it, in order, and only when the last is there do they move in, the last
// one last. Cut short before that, the log is as it was. After it, the move can be finished by anyone.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Insertable, sql } from 'kysely';
import { deleteCaches } from './caches.ts';
import { heads } from './commits.ts';
import { type Connection, whileLocked } from './connection.ts';
import { saveFiles } from './files.ts';
import type { Database, Schema } from './schema.ts';
import type { Rewritten, Store } from './store.ts';
import type { Writer } from './writer.ts';

/** Either makes a write of a millisecond or two. */
const ROWS_AT_ONCE = 50;
const BYTES_AT_ONCE = 50_000;

type Row = Insertable<Schema['rewritten']>;

const saveRows = (db: Database, rows: Row[]): Promise<unknown> =>
  db
    .insertInto('rewritten')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['table_id', 'position']).doUpdateSet((row) => ({
        format: row.ref('excluded.format'),
        rules_format: row.ref('excluded.rules_format'),
        events: row.ref('excluded.events'),
      })),
    )
    .execute();

async function writeBeside(
  writer: Writer,
  table: string,
  commits: AsyncIterable<Rewritten>,
): Promise<void> {
  let [rows, bytes, position] = [[] as Row[], 0, 0];
  for await (const { format, rulesFormat, events, files = [] } of commits) {
    if (files.length > 0) await writer.write((db) => saveFiles(db, table, files));
    if (rows.length >= ROWS_AT_ONCE || bytes >= BYTES_AT_ONCE) {
      const full = rows;
      await writer.write((db) => saveRows(db, full));
      [rows, bytes] = [[], 0];
    }
    const json = JSON.stringify(events);
    position++;
    rows.push({ table_id: table, position, format, rules_format: rulesFormat, events: json });
    bytes += json.length;
  }
  await writer.write((db) => saveRows(db, rows));
}

async function moveIn(db: Database, table: string, upTo: number): Promise<void> {
  await sql`
    update commits set format = r.format, rules_format = r.rules_format, events = r.events
    from rewritten as r
    where r.table_id = ${table} and r.position <= ${upTo}
      and commits.table_id = r.table_id and commits.position = r.position
  `.execute(db);
  await db
    .deleteFrom('rewritten')
    .where('table_id', '=', table)
    .where('position', '<=', upTo)
    .execute();
}

async function lastBeside(db: Database, table: string): Promise<number | null> {
  const { last } = await db
    .selectFrom('rewritten')
    .select(({ fn }) => fn.max<number | null>('position').as('last'))
    .where('table_id', '=', table)
    .executeTakeFirstOrThrow();
  return last;
}

export const rewriter =
  (connection: Connection, writer: Writer): Store['rewriteLog'] =>
  (table, rewrite, signal) =>
    whileLocked(connection, `rewriting:${table}`, signal, async () => {
      const { db } = connection;
      const head = (await heads(db, [table])).get(table) ?? 0;
      if ((await lastBeside(db, table)) !== head) {
        const commits = await rewrite(head);
        if (!commits) return 0;
        await writeBeside(writer, table, commits);
      }
      await writer.write((tx) => deleteCaches(tx, table));
      for (let done = 0; done < head; done += ROWS_AT_ONCE) {
        await nextTurn(undefined, { signal });
        await writer.write((tx) => moveIn(tx, table, done + ROWS_AT_ONCE));
      }
      return head;
    });
