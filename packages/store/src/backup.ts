// A backup is a SQLite database, whichever kind it was made from.

import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { causeOf, RESTORE_IT } from './causes.ts';
import { connect, databaseFileIn, nameOf, type StoreLocation } from './location.ts';
import { hasTable, migrate, MIGRATIONS, type Migrations, versionOf } from './migrate.ts';
import { type Database, isSqlite, KEYS, type Schema, TABLES } from './schema.ts';
import { clearScratchFolders, inScratchFolder, writeWhole } from './scratch.ts';
import { holdFolder } from './sqlite/connect.ts';
import { openOnThread } from './sqlite/driver.ts';
import { STAGED, tableIds } from './tables.ts';

/** What a backup leaves free on its disk, which may be the one that play needs. */
const SPARE_BYTES = 32 * 2 ** 20;

/** Uploads and snapshots can be many megabytes each. */
const ROWS_AT_ONCE: Record<keyof Schema, number> = {
  commits: 500,
  feed: 500,
  settings: 500,
  files: 2,
  snapshots: 2,
  summaries: 50,
  rewritten: 500,
};

async function copyTable(from: Database, to: Database, name: keyof Schema): Promise<void> {
  const keys: string[] = KEYS[name];
  const columns = sql.join(keys.map((key) => sql.ref(key)));
  for (let last: Record<string, unknown> | undefined; ;) {
    const after = last
      ? sql`where (${columns}) > (${sql.join(keys.map((key) => last?.[key]))})`
      : sql``;
    const { rows } = await sql<Record<string, unknown>>`
      select * from ${sql.table(name)} ${after} order by ${columns} limit ${ROWS_AT_ONCE[name]}
    `.execute(from);
    if (!(last = rows.at(-1))) return;
    const values = rows.map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([column, value]) => [
          column,
          value instanceof ArrayBuffer ? Buffer.from(value) : value,
        ]),
      ),
    );
    await to.insertInto(name).values(values).execute();
  }
}

/** All of one database into an empty one, as it stood at one instant and in its own version. */
async function copyDatabase(from: Database, to: Database, migrations: Migrations): Promise<void> {
  const version = await versionOf(from, migrations);
  if (version === null) throw new Error('it holds no games of Dodeca.');
  await migrate(to, migrations, version);
  const reading = isSqlite(from)
    ? from.transaction()
    : from.transaction().setIsolationLevel('repeatable read');
  await reading.execute((source) =>
    to.transaction().execute(async (target) => {
      // A server that was only started has made itself a host key.
      await target.deleteFrom('settings').where('name', 'not like', `${STAGED}%`).execute();
      for (const name of TABLES) {
        if (await hasTable(source, name)) await copyTable(source, target, name);
      }
    }),
  );
}

async function withFile(file: string, use: (db: Database) => Promise<void>): Promise<void> {
  const db = openOnThread(file);
  await use(db).finally(() => db.destroy());
}

async function withDatabase(
  location: StoreLocation,
  use: (db: Database) => Promise<void>,
): Promise<void> {
  const connection = await connect(location, 'tool');
  await use(connection.unhurried).finally(() => connection.close());
}

async function vacuumInto(db: Database, file: string): Promise<void> {
  const { rows } = await sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size
  `.execute(db);
  const needed = (rows[0]?.bytes ?? 0) + SPARE_BYTES;
  const { bavail, bsize } = await statfs(dirname(file));
  if (bavail * bsize < needed)
    throw new Error(`the disk is too full. It needs ${Math.ceil(needed / 2 ** 20)} MB free.`);
  await sql`vacuum into ${file}`.execute(db);
}

/** The file appears only when it is whole, and takes the place of another only when told to. */
export async function writeBackup(
  db: Database,
  file: string,
  migrations: Migrations,
  options?: { replace: boolean },
): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeWhole(
    file,
    (part) =>
      isSqlite(db)
        ? vacuumInto(db, part)
        : withFile(part, (copy) => copyDatabase(db, copy, migrations)),
    options,
  );
}

/** Safe while servers are running, and in a server's own process: it holds up no play. */
export async function backUp(
  location: StoreLocation,
  file: string,
  options?: { replace: boolean },
): Promise<void> {
  try {
    await withDatabase(location, (db) => writeBackup(db, file, MIGRATIONS, options));
  } catch (error) {
    throw new Error(`Cannot back ${nameOf(location)} up to ${file}: ${causeOf(error)}`, {
      cause: error,
    });
  }
}

async function fill(backup: Database, target: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(backup);
  if (rows[0]?.quick_check !== 'ok') throw new Error('the backup is damaged.');
  if ((await hasTable(target, 'commits')) && (await tableIds(target)).length > 0) {
    throw new Error('there are tables there already. Restore into an empty folder or database.');
  }
  await copyDatabase(backup, target, MIGRATIONS);
}

/** Into a place that has no tables, of either kind. The backup itself is not touched. */
export async function restore(file: string, location: StoreLocation): Promise<void> {
  let letGo: (() => void) | undefined;
  try {
    if (location.databaseUrl === undefined) letGo = holdFolder(databaseFileIn(location.dataDir));
    await clearScratchFolders();
    await inScratchFolder(async (folder) => {
      const copy = join(folder, 'backup.db');
      // A server's own database has its latest commits in the log, above all after a crash.
      for (const ending of existsSync(`${file}-wal`) ? ['', '-wal'] : ['']) {
        await copyFile(file + ending, copy + ending);
        await chmod(copy + ending, 0o600);
      }
      await withFile(copy, (backup) => withDatabase(location, (target) => fill(backup, target)));
    });
  } catch (error) {
    throw new Error(
      `Cannot restore ${file} into ${nameOf(location)}: ${causeOf(error).replace(RESTORE_IT, 'Try another backup.')}`,
      {
        cause: error,
      },
    );
  } finally {
    letGo?.();
  }
}
