import { sql } from 'kysely';
import type { Database } from './schema.ts';
import type { StoredFile } from './store.ts';

export async function file(db: Database, table: string, name: string): Promise<Uint8Array | null> {
  const row = await db
    .selectFrom('files')
    .select('bytes')
    .where('table_id', '=', table)
    .where('name', '=', name)
    .executeTakeFirst();
  return row ? new Uint8Array(row.bytes) : null;
}

export const files = (db: Database, table: string, names: string[]): Promise<StoredFile[]> =>
  db
    .selectFrom('files')
    .select(['name', 'bytes'])
    .where('table_id', '=', table)
    .where('name', 'in', names)
    .execute();

/** Keeps a statement well within both databases' limits on parameters. */
const FILES_PER_INSERT = 1000;

export async function saveFiles(db: Database, table: string, saved: StoredFile[]): Promise<void> {
  const rows = saved.map(({ name, bytes }) => ({
    table_id: table,
    name,
    bytes: Buffer.from(bytes),
  }));
  for (let start = 0; start < rows.length; start += FILES_PER_INSERT) {
    await db
      .insertInto('files')
      .values(rows.slice(start, start + FILES_PER_INSERT))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function fileNames(db: Database, table: string): Promise<string[]> {
  const rows = await db.selectFrom('files').select('name').where('table_id', '=', table).execute();
  return rows.map(({ name }) => name).sort();
}

export async function fileBytes(db: Database, table: string): Promise<number> {
  const { size } = await db
    .selectFrom('files')
    .select(sql<number | string | null>`sum(length(bytes))`.as('size'))
    .where('table_id', '=', table)
    .executeTakeFirstOrThrow();
  return Number(size);
}

export async function deleteFiles(db: Database, table: string, names: string[]): Promise<void> {
  await db.deleteFrom('files').where('table_id', '=', table).where('name', 'in', names).execute();
}

/** The file of that name, or those in the folder of that name. */
export async function deleteUpload(db: Database, table: string, name: string): Promise<void> {
  await db
    .deleteFrom('files')
    .where('table_id', '=', table)
    .where((where) =>
      name.startsWith('*/')
        ? where('name', 'like', `%${name.slice(1)}%`)
        : where('name', '=', name).or('name', 'like', `${name}/%`),
    )
    .execute();
}
