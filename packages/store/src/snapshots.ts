import type { Database } from './schema.ts';
import type { Snapshot } from './store.ts';

export async function snapshot(db: Database, table: string): Promise<Snapshot | null> {
  try {
    const row = await db
      .selectFrom('snapshots')
      .select(['head', 'format', 'state', 'log_bytes'])
      .where('table_id', '=', table)
      .executeTakeFirst();
    return row
      ? {
          head: row.head,
          format: row.format,
          state: JSON.parse(row.state),
          logBytes: Number(row.log_bytes),
        }
      : null;
  } catch {
    return null;
  }
}

export async function saveSnapshot(
  db: Database,
  table: string,
  { head, format, state, logBytes }: Snapshot,
): Promise<void> {
  await db
    .insertInto('snapshots')
    .values({ table_id: table, head, format, state: JSON.stringify(state), log_bytes: logBytes })
    .onConflict((conflict) =>
      conflict.column('table_id').doUpdateSet((row) => ({
        head,
        format,
        log_bytes: logBytes,
        state: row.ref('excluded.state'),
      })),
    )
    .execute();
}
