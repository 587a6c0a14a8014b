import { type RawBuilder, sql } from 'kysely';
import { CACHES, deleteCaches } from './caches.ts';
import { heads } from './commits.ts';
import type { Database, Schema } from './schema.ts';

/** Begins the name of a setting that marks something as still being stored. */
export const STAGED = 'staged-';
/** Followed by the table's id. */
export const STAGED_TABLE = `${STAGED}table:`;

/** So that no statement runs for long. */
const DELETED_AT_ONCE = 5000;

/** It hops from one table to the next along the index, where a scan would read every row. */
const tablesIn = (name: Exclude<keyof Schema, 'settings'>): RawBuilder<unknown> => sql`
  with recursive found (id) as (
    select min(table_id) from ${sql.table(name)}
    union all
    select (select min(table_id) from ${sql.table(name)} where table_id > id)
    from found where id is not null
  )
`;

const isWhole = sql`id is not null and not exists
  (select 1 from settings where name = ${sql.lit(STAGED_TABLE)} || id)`;

export async function tableIds(db: Database): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    ${tablesIn('commits')} select id from found where ${isWhole}
  `.execute(db);
  return rows.map(({ id }) => id);
}

export async function playedAt(db: Database): Promise<number | null> {
  const { rows } = await sql<{ at: number | string | null }>`
    ${tablesIn('commits')}
    select max((select at from commits where table_id = id order by position desc limit 1)) as at
    from found where ${isWhole}
  `.execute(db);
  const at = rows[0]?.at ?? null;
  return at === null ? null : Number(at);
}

/** The ids of tables that have no log, and yet files or caches. */
export async function remnants(db: Database): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const name of ['files', 'rewritten', ...CACHES] as const) {
    const { rows } = await sql<{ id: string }>`
      ${tablesIn(name)}
      select id from found
      where ${isWhole} and (select max(position) from commits where table_id = id) is null
    `.execute(db);
    for (const { id } of rows) ids.add(id);
  }
  return ids;
}

/** All but its files, which can be too many for one transaction. */
export async function deleteLog(db: Database, table: string): Promise<void> {
  const head = (await heads(db, [table])).get(table) ?? 0;
  for (const name of ['commits', 'feed', 'rewritten'] as const) {
    const rows = db.deleteFrom(name).where('table_id', '=', table);
    for (let done = 0; done < head; done += DELETED_AT_ONCE) {
      await rows
        .where('position', '>', done)
        .where('position', '<=', done + DELETED_AT_ONCE)
        .execute();
    }
    // Those waited for any node that was appending, and only a new statement sees what it added.
    while ((await rows.executeTakeFirst()).numDeletedRows > 0);
  }
  await deleteCaches(db, table);
}
