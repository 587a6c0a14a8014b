import { resolve } from 'node:path';
import { writeBackup } from './backup.ts';
import { causeOf } from './causes.ts';
import { connect, nameOf, type StoreLocation } from './location.ts';
import { latestOf, migrate, MIGRATIONS, type Migrations, versionOf } from './migrate.ts';
import type { Database } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import type { Store } from './store.ts';

async function upgrade(
  db: Database,
  location: StoreLocation,
  migrations: Migrations,
): Promise<void> {
  const [version, latest] = [await versionOf(db, migrations), latestOf(migrations)];
  if (version === latest) return;
  if (version !== null) {
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    const file = resolve(location.dataDir ?? '.', 'backups', `before-${latest}-${stamp}.db`);
    await writeBackup(db, file, migrations).catch((error: unknown) => {
      throw new Error(`it needs an upgrade, and could not be backed up first. ${causeOf(error)}`, {
        cause: error,
      });
    });
  }
  await migrate(db, migrations, latest);
}

export async function openDatabase(
  location: StoreLocation,
  migrations = MIGRATIONS,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = await connect(location);
    await upgrade(db, location, migrations);
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Error(`Cannot open ${nameOf(location)}: ${causeOf(error)}`, { cause: error });
  }
}

/** Creates or upgrades the database. A failure's message is fit to show to the host. */
export async function openStore(location: StoreLocation): Promise<Store> {
  return sqlStore(await openDatabase(location));
}
