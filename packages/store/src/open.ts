import { resolve } from 'node:path';
import { writeBackup } from './backup.ts';
import { causeOf } from './causes.ts';
import { type Connection, whileLocked } from './connection.ts';
import { backupsFolderOf, connect, nameOf, type Role, type StoreLocation } from './location.ts';
import { hasTable, latestOf, migrate, MIGRATIONS, type Migrations, versionOf } from './migrate.ts';
import { saveSetting, setting } from './settings.ts';
import { mustBeAlone } from './sqlite/connect.ts';
import { sqlStore } from './sql-store.ts';
import type { Store } from './store.ts';
import { tableIds } from './tables.ts';

/** The name of the setting that says which formats of events the database has been backed up for. */
const FORMATS = 'formats';

interface Opening {
  /** Those that the caller will write events in. Before they are new to a database, it is backed up. */
  formats?: string;
  migrations?: Migrations;
}

async function upgrade(
  connection: Connection,
  location: StoreLocation,
  role: Role,
  { formats, migrations = MIGRATIONS }: Opening,
): Promise<void> {
  const [db, latest] = [connection.unhurried, latestOf(migrations)];
  const isReady = async (): Promise<boolean> =>
    (await versionOf(db, migrations)) === latest &&
    (formats === undefined || (await setting(db, FORMATS)) === formats);
  if (await isReady()) return;
  await whileLocked(connection, 'upgrading', undefined, async () => {
    if (await isReady()) return;
    if ((await hasTable(db, 'commits')) && (await tableIds(db)).length > 0) {
      // A server that is running has not upgraded it, so it is an older one, and could save no more.
      if (role === 'tool' && formats !== undefined && location.databaseUrl === undefined)
        await mustBeAlone(db);
      const stamp = new Date().toISOString().replace(/[:.]/g, '-');
      const file = resolve(backupsFolderOf(location), `before-${latest}-${stamp}.db`);
      await writeBackup(db, file, migrations).catch((error: unknown) => {
        throw new Error(
          `it needs an upgrade, and could not be backed up first. ${causeOf(error)}`,
          {
            cause: error,
          },
        );
      });
    }
    await migrate(db, migrations, latest);
    if (formats !== undefined) await saveSetting(db, FORMATS, formats);
  });
}

export async function openDatabase(
  location: StoreLocation,
  role: Role,
  opening: Opening = {},
): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = await connect(location, role);
    await upgrade(connection, location, role, opening);
    return connection;
  } catch (error) {
    await connection?.close();
    throw new Error(`Cannot open ${nameOf(location)}: ${causeOf(error)}`, { cause: error });
  }
}

/** Creates or upgrades the database. A failure's message is fit to show to the host. */
export async function openStore(
  location: StoreLocation,
  role: Role = 'tool',
  formats?: string,
): Promise<Store> {
  return sqlStore(await openDatabase(location, role, { formats }));
}
