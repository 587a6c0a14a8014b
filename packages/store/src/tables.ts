import type { Database } from './schema.ts';

export async function tableIds(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('commits')
    .select('table_id')
    .where('position', '=', 1)
    .orderBy('at')
    .execute();
  return rows.map((row) => row.table_id);
}

export const deleteTable = (db: Database, table: string): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    for (const name of ['commits', 'feed', 'snapshots', 'files'] as const) {
      await transaction.deleteFrom(name).where('table_id', '=', table).execute();
    }
  });
