// A backup is a SQLite database, whichever kind it was made from.

import { existsSync } from 'node:fs';
import {
  readFile,
  writeFile,
  chmod,
  copyFile,
  mkdir,
  mkdtemp,
  open,
  rename,
  rm,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { causeOf, RESTORE_IT } from './causes.ts';
import { connect, connectToFile, nameOf, type StoreLocation } from './location.ts';
import { hasTable, migrate, MIGRATIONS, type Migrations, versionOf } from './migrate.ts';
import { type Database, KEYS, type Schema } from './schema.ts';
import { tableIds } from './tables.ts';
import { isSqlite } from './sqlite.ts';

/** Uploads and snapshots can be many megabytes each. */
const ROWS_AT_ONCE: Record<keyof Schema, number> = {
  commits: 500,
  feed: 500,
  settings: 500,
  files: 8,
  snapshots: 8,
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
      await target.deleteFrom('settings').execute();
      for (const name of Object.keys(KEYS) as (keyof Schema)[]) {
        if (await hasTable(source, name)) await copyTable(source, target, name);
      }
    }),
  );
}

async function closing<Result>(
  db: Database,
  use: (db: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await use(db);
  } finally {
    await db.destroy();
  }
}

/** The file appears only when it is whole, and never in the place of another. */
export async function writeBackup(
  db: Database,
  file: string,
  migrations: Migrations,
): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  if (existsSync(file)) throw new Error('it is there already, and is left as it is.');
  const folder = await mkdtemp(`${file}.part-`);
  const part = join(folder, 'backup.db');
  try {
    if (isSqlite(db)) await sql`vacuum into ${part}`.execute(db);
    else await closing(connectToFile(part), (copy) => copyDatabase(db, copy, migrations));
    const handle = await open(part, 'r+');
    await handle.chmod(0o600);
    await handle.sync();
    await handle.close();
    await rename(part, file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Safe while servers are running. */
export async function backUp(location: StoreLocation, file: string): Promise<void> {
  try {
    await closing(await connect(location), (db) => writeBackup(db, file, MIGRATIONS));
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
  const folder = await mkdtemp(join(tmpdir(), 'dodeca-'));
  const copy = join(folder, 'backup.db');
  try {
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    // A server's own database has its latest commits there, above all after a crash.
    if (existsSync(`${file}-wal`)) await writeFile(`${copy}-wal`, await readFile(`${file}-wal`));
    await closing(connectToFile(copy), async (backup) =>
      closing(await connect(location), (target) => fill(backup, target)),
    );
  } catch (error) {
    throw new Error(
      `Cannot restore ${file} into ${nameOf(location)}: ${causeOf(error).replace(RESTORE_IT, 'Try another backup.')}`,
      {
        cause: error,
      },
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
