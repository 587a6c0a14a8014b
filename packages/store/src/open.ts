import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { causeOf } from './causes.ts';
import { migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import type { Database } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Store } from './store.ts';

export type StoreLocation = { dataDir: string } | { databaseUrl: string };

export const databaseFileIn = (dataDir: string): string => resolve(dataDir, 'dodeca.db');

export async function openDatabase(location: StoreLocation): Promise<Database> {
  let db: Database | undefined;
  try {
    const dialect =
      'dataDir' in location
        ? sqliteDialect(databaseFileIn(location.dataDir))
        : await postgresDialect(location.databaseUrl);
    db = new Kysely({ dialect });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    // The address is never repeated, as it may hold a password.
    const name =
      'dataDir' in location ? databaseFileIn(location.dataDir) : 'the PostgreSQL database';
    throw new Error(`Cannot open ${name}: ${causeOf(error)}`, { cause: error });
  }
}

/** Creates or upgrades the database. A failure's message is fit to show to the host. */
export async function openStore(location: StoreLocation): Promise<Store> {
  return sqlStore(await openDatabase(location));
}
