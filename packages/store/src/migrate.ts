import { type Migration, Migrator, sql } from 'kysely';
import { causeOf } from './causes.ts';
import * as log from './migrations/001-log.ts';
import * as upgrades from './migrations/002-upgrades.ts';
import { type Database, isSqlite } from './schema.ts';

export type Migrations = Record<string, Migration>;

/** Add to the end, and never change one that has been released. */
export const MIGRATIONS: Migrations = { '001-log': log, '002-upgrades': upgrades };

/** The schema that Dodeca's tables are in. Others may hold tables of the same names. */
async function schemaOf(db: Database): Promise<string | undefined> {
  if (isSqlite(db)) return undefined;
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
  const name = rows[0]?.name;
  if (!name) throw new Error('no schema on its search path exists. Create one first.');
  return name;
}

export async function hasTable(db: Database, name: string): Promise<boolean> {
  const found = isSqlite(db)
    ? sql`select 1 from sqlite_master where type = 'table' and name = ${name}`
    : sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`;
  return (await found.execute(db)).rows.length > 0;
}

/** The last migration that a database has had; null when it is empty. */
export async function versionOf(db: Database, migrations: Migrations): Promise<string | null> {
  if (!(await hasTable(db, 'migrations'))) return null;
  const { rows } = await sql<{ name?: string }>`select * from migrations order by 1`.execute(db);
  if (rows.some(({ name = '' }) => !(name in migrations))) {
    throw new Error(
      (await hasTable(db, 'migration_lock'))
        ? 'it was written by a newer version of Dodeca. Upgrade Dodeca to open it.'
        : 'it holds another program’s tables. Give Dodeca a database or a schema of its own.',
    );
  }
  return rows.at(-1)?.name ?? null;
}

export const latestOf = (migrations: Migrations): string =>
  Object.keys(migrations).sort().at(-1) ?? '';

export async function migrate(db: Database, migrations: Migrations, to: string): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    migrationTableSchema: await schemaOf(db),
    migrationTableName: 'migrations',
    migrationLockTableName: 'migration_lock',
  }).migrateTo(to);
  if (error) throw new Error(causeOf(error), { cause: error });
}
