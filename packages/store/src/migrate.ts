import { type Migration, Migrator, sql } from 'kysely';
import { causeOf } from './causes.ts';
import * as log from './migrations/001-log.ts';
import type { Database } from './schema.ts';

export type Migrations = Record<string, Migration>;

/** Add to the end, and never change one that has been released. */
export const MIGRATIONS: Migrations = { '001-log': log };

const migratorOf = (db: Database, migrations: Migrations): Migrator =>
  new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    migrationTableName: 'migrations',
    migrationLockTableName: 'migration_lock',
  });

export const hasTable = async (db: Database, name: string): Promise<boolean> =>
  (await db.introspection.getTables()).some((table) => table.name === name);

/** The last migration that a database has had; null when it is empty. */
export async function versionOf(db: Database, migrations: Migrations): Promise<string | null> {
  if (!(await hasTable(db, 'migrations'))) return null;
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(
    db,
  );
  if (rows.some(({ name }) => !(name in migrations))) {
    throw new Error('it was written by a newer version of Dodeca. Upgrade Dodeca to open it.');
  }
  return rows.at(-1)?.name ?? null;
}

export const latestOf = (migrations: Migrations): string =>
  Object.keys(migrations).sort().at(-1) ?? '';

export async function migrate(db: Database, migrations: Migrations, to: string): Promise<void> {
  const { error } = await migratorOf(db, migrations).migrateTo(to);
  if (error) throw new Error(causeOf(error), { cause: error });
}
