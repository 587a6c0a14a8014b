import { CompiledQuery, type Insertable, sql } from 'kysely';
import type { Append } from './append.ts';
import { causeOf } from './causes.ts';
import { heads } from './commits.ts';
import type { Database, Schema } from './schema.ts';
import { InDoubt } from './store.ts';
import { isSqlite } from './sqlite.ts';

/** Keeps a statement well within both databases' limits on parameters. */
const ROWS_PER_INSERT = 1000;

/**
 * Settles every append, with one transaction when all goes well. `db` is a single connection.
 * Throws when the outcome of the unsettled ones is unknown.
 */
export async function writeBatch(db: Database, batch: Append[]): Promise<void> {
  let fitting: Set<Append>;
  try {
    fitting = await thoseAtHead(db, batch);
    await stage(db, [...fitting]);
  } catch (error) {
    await rollBack(db);
    await isolateFailure(db, batch, error);
    return;
  }
  // A failed commit is not tried again: it may have gone through with only its answer lost.
  try {
    await sql`commit`.execute(db);
  } catch (error) {
    await rollBack(db);
    throw isRefusal(error) ? error : new InDoubt(causeOf(error), { cause: error });
  }
  for (const append of batch) append.resolve(fitting.has(append) ? 'stored' : 'behind');
}

/** SQLite is in this process, so when it fails to commit, it has not. */
const isRefusal = (error: unknown): boolean =>
  error instanceof Error && error.name === 'SqliteError';

/** The primary key decides a race. This spares it the plain cases, and refuses a gap. */
async function thoseAtHead(db: Database, batch: Append[]): Promise<Set<Append>> {
  const tables = [...new Set(batch.map(({ table }) => table))];
  const standing = await heads(db, tables);
  const fitting = new Set<Append>();
  for (const append of batch) {
    if (standing.get(append.table) !== append.head) continue;
    standing.set(append.table, append.head + append.commits.length);
    fitting.add(append);
  }
  return fitting;
}

async function stage(db: Database, appends: Append[]): Promise<void> {
  // Every node takes tables in the same order, so two batches cannot deadlock.
  const ordered = appends.toSorted((a, b) => Number(a.table > b.table) - Number(a.table < b.table));
  const commits = ordered.flatMap((append) => append.commits);
  const feed = ordered.flatMap((append) => append.feed);
  await sql`begin`.execute(db);
  await insert(db, 'commits', commits);
  await insert(db, 'feed', feed);
}

/** Written out by hand, since building the query costs more than SQLite takes to run it. All rows have the same shape. */
async function insert<Name extends keyof Schema>(
  db: Database,
  name: Name,
  rows: Insertable<Schema[Name]>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const marks = isSqlite(db) ? () => '?' : (place: number) => `$${place + 1}`;
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const some = rows.slice(start, start + ROWS_PER_INSERT);
    const values = some.map(
      (_, row) => `(${columns.map((_, column) => marks(row * columns.length + column)).join()})`,
    );
    const parameters: unknown[] = [];
    for (const row of some) parameters.push(...Object.values<unknown>(row));
    await db.executeQuery(
      CompiledQuery.raw(
        `insert into ${name} ("${columns.join('","')}") values ${values.join()}`,
        parameters,
      ),
    );
  }
}

/** A full disk or a lost connection has rolled back already, and that is the error to report. */
async function rollBack(db: Database): Promise<void> {
  await sql`rollback`.execute(db).catch(() => undefined);
}

/** Halves a failed batch until the append at fault stands alone. */
async function isolateFailure(db: Database, batch: Append[], error: unknown): Promise<void> {
  const [first] = batch;
  if (first && batch.length === 1) {
    const atHead = await thoseAtHead(db, batch).catch(() => null);
    if (atHead?.size === 0) first.resolve('behind');
    else first.reject(error);
    return;
  }
  const middle = batch.length >> 1;
  await writeBatch(db, batch.slice(0, middle));
  await writeBatch(db, batch.slice(middle));
}
