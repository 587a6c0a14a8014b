import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, SqliteAdapter, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database } from './schema.ts';

const KEPT_STATEMENTS = 200;

/** SQLite can roll a schema change back, so a crash need not leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicMigrations();
  }
}

/** SQLite would quietly open a file read-only, and fail at the first command instead. */
function ensureWritable(file: string): void {
  const folder = dirname(file);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${folder} is a file, and the data needs a folder`);
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
  else writeFileSync(file, '', { flag: 'a', mode: 0o600 });
}

/** libsql really closes at garbage collection, which may never come: empty the journal now. */
function close(database: Libsql.Database): void {
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // Nothing is lost: the journal stays, and the next open reads it.
  }
  database.close();
}

export function sqliteDialect(file: string): Dialect {
  ensureWritable(file);
  const database = new Libsql(file);
  try {
    // Only the journal mode is kept in the file.
    database.exec(`
      PRAGMA busy_timeout = 5000;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA wal_autocheckpoint = 4000;
    `);
  } catch (error) {
    database.close();
    throw error;
  }
  const statements = new LRUCache<string, Libsql.Statement>({
    max: KEPT_STATEMENTS,
    memoMethod: (sql) => database.prepare(sql),
  });
  return new LibsqlDialect({
    database: { prepare: (sql) => statements.memo(sql), close: () => close(database) },
  });
}

export const isSqlite = (db: Database): boolean =>
  db.getExecutor().adapter instanceof SqliteAdapter;
