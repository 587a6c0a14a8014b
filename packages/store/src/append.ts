import type { Insertable } from 'kysely';
import { run, valuesOf } from './by-hand.ts';
import { heads } from './commits.ts';
import { saveFiles } from './files.ts';
import type { Database, Schema } from './schema.ts';
import type { NewCommit, StoredFile } from './store.ts';

/** Commits for the head of a table, already in rows. */
export interface Append {
  table: string;
  head: number;
  commits: Insertable<Schema['commits']>[];
  feed: Insertable<Schema['feed']>[];
  files: StoredFile[];
}

/** Keeps a statement well within both databases' limits on parameters. */
const ROWS_PER_INSERT = 1000;

export function appendOf(table: string, head: number, commits: NewCommit[]): Append {
  return {
    table,
    head,
    commits: commits.map(({ sender, commandId, at, format, rulesFormat, events }, index) => ({
      table_id: table,
      position: head + index + 1,
      sent_by: sender,
      command_id: commandId,
      at,
      format,
      rules_format: rulesFormat,
      events: JSON.stringify(events),
    })),
    files: commits.flatMap(({ files = [] }) => files),
    feed: commits.flatMap(({ feed }, index) =>
      feed.map(({ audience, id, body, words }, ordinal) => ({
        table_id: table,
        position: head + index + 1,
        ordinal,
        audience,
        id,
        body: JSON.stringify(body ?? null),
        words,
      })),
    ),
  };
}

/** Gives those that are stored. The primary key decides a race; the heads spare it the plain cases, and refuse a gap. */
export async function storeAppends(
  db: Database,
  batch: Append[],
  again: boolean,
): Promise<Set<Append>> {
  // Every node takes tables in the same order, so two batches cannot deadlock.
  const ordered = batch.toSorted((a, b) => Number(a.table > b.table) - Number(a.table < b.table));
  const standing = await heads(db, [...new Set(ordered.map(({ table }) => table))], true);
  const fitting: Append[] = [];
  const landed: Append[] = [];
  for (const append of ordered) {
    if (standing.get(append.table) === append.head) {
      standing.set(append.table, append.head + append.commits.length);
      fitting.push(append);
    } else if (again && (await hasLanded(db, append))) landed.push(append);
  }
  const commits = fitting.flatMap((append) => append.commits);
  const feed = fitting.flatMap((append) => append.feed);
  await insert(db, 'commits', commits);
  await insert(db, 'feed', feed);
  for (const { table, files } of fitting) if (files.length > 0) await saveFiles(db, table, files);
  return new Set([...landed, ...fitting]);
}

async function hasLanded(db: Database, { commits }: Append): Promise<boolean> {
  const last = commits.at(-1);
  if (!last) return false;
  const row = await db
    .selectFrom('commits')
    .select('position')
    .where((where) => where.and(last))
    .executeTakeFirst();
  return row !== undefined;
}

/** All rows have the same shape. */
async function insert<Name extends keyof Schema>(
  db: Database,
  name: Name,
  rows: Insertable<Schema[Name]>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const some = rows.slice(start, start + ROWS_PER_INSERT);
    const parameters: unknown[] = [];
    for (const row of some) parameters.push(...Object.values<unknown>(row));
    const values = valuesOf(db, some.length, columns.length);
    await run(db, `insert into ${name} ("${columns.join('","')}") ${values}`, parameters);
  }
}
