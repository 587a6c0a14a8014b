import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { postgresDialect } from './postgres.ts';
import type { Database } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';

/** With PostgreSQL, the folder holds only the backups that are made before a migration. */
export type StoreLocation =
  { dataDir: string; databaseUrl?: undefined } | { dataDir?: string; databaseUrl: string };

export const databaseFileIn = (dataDir: string): string => resolve(dataDir, 'dodeca.db');

/** The address is never repeated, as it may hold a password. */
export const nameOf = (location: StoreLocation): string =>
  location.databaseUrl === undefined ? databaseFileIn(location.dataDir) : 'the PostgreSQL database';

export const connectToFile = (file: string): Database =>
  new Kysely({ dialect: sqliteDialect(file) });

/** As it is, with no migration. */
export const connect = async (location: StoreLocation): Promise<Database> =>
  location.databaseUrl === undefined
    ? connectToFile(databaseFileIn(location.dataDir))
    : new Kysely({ dialect: await postgresDialect(location.databaseUrl) });
