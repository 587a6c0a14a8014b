import { sql } from 'kysely';
import type { Database } from './schema.ts';

/** It hops from one table to the next along the index, where a scan would read every commit. */
export async function tableIds(db: Database): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with recursive found (id) as (
      select min(table_id) from commits
      union all
      select (select min(table_id) from commits where table_id > id) from found where id is not null
    )
    select id from found where id is not null
  `.execute(db);
  return rows.map(({ id }) => id);
}

export const deleteTable = (db: Database, table: string): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    for (const name of ['commits', 'feed', 'snapshots', 'files'] as const) {
      await transaction.deleteFrom(name).where('table_id', '=', table).execute();
    }
  });
