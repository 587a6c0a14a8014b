import type { Database } from './schema.ts';
import type { Snapshot } from './store.ts';

export async function snapshot(db: Database, table: string): Promise<Snapshot | null> {
  try {
    const row = await db
      .selectFrom('snapshots')
      .select(['head', 'format', 'state'])
      .where('table_id', '=', table)
      .executeTakeFirst();
    return row ? { head: row.head, format: row.format, state: JSON.parse(row.state) } : null;
  } catch {
    return null;
  }
}

export async function saveSnapshot(
  db: Database,
  table: string,
  { head, format, state }: Snapshot,
): Promise<void> {
  await db
    .insertInto('snapshots')
    .values({ table_id: table, head, format, state: JSON.stringify(state) })
    .onConflict((conflict) =>
      conflict
        .column('table_id')
        .doUpdateSet((row) => ({ head, format, state: row.ref('excluded.state') })),
    )
    .execute();
}
