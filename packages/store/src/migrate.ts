import { type Migration, Migrator } from 'kysely';
import { causeOf } from './causes.ts';
import * as log from './migrations/001-log.ts';
import type { Database } from './schema.ts';

/** Add to the end, and never change one that has been released. */
const MIGRATIONS: Record<string, Migration> = { '001-log': log };

/** kysely has no error type for this. */
const UNKNOWN_MIGRATION = /previously executed migration .* is missing/;

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
    migrationTableName: 'migrations',
    migrationLockTableName: 'migration_lock',
  }).migrateToLatest();
  if (!error) return;
  const cause = causeOf(error);
  throw new Error(
    UNKNOWN_MIGRATION.test(cause)
      ? 'it was written by a newer version of Dodeca. Upgrade Dodeca to open it.'
      : cause,
  );
}
