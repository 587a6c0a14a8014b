import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  type CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import type { Database } from '../schema.ts';
import { openHandle } from './handle.js';

/** One connection to a file. */
export interface Handle {
  run(sql: string, parameters: readonly unknown[]): Rows | Promise<Rows>;
  close(): void | Promise<void>;
}

export type Rows = QueryResult<unknown>;

export type ThreadAnswer = { result: Rows } | { failure: { message: string; code?: string } };

/** SQLite would quietly open a file read-only, and fail at the first command instead. */
export function ensureWritable(file: string): void {
  const folder = dirname(file);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${folder} is a file, and the data needs a folder`);
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
  else writeFileSync(file, '', { flag: 'a', mode: 0o600 });
}

/**
 * Long work on it holds up nobody. And libsql keeps a closed file open until its statements have
 * been collected, which only the end of a thread makes certain.
 */
function handleOnThread(file: string): Handle {
  const thread = new Worker(new URL('./sqlite-thread.js', import.meta.url), {
    workerData: file,
    execArgv: [],
  });
  return {
    async run(sql, parameters) {
      thread.postMessage([sql, parameters]);
      const [answer] = (await once(thread, 'message')) as [ThreadAnswer];
      if ('result' in answer) return answer.result;
      throw Object.assign(new Error(answer.failure.message), answer.failure);
    },
    async close() {
      await thread.terminate();
    },
  };
}

/** SQLite can roll a schema change back, so a crash need not leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

const unused = (): never => {
  throw new Error('Statements go through the handle.');
};

/** Kysely's own driver hands the connection to one user at a time, but can only run statements in this thread. */
function databaseOn(handle: Handle): Database {
  const connection: DatabaseConnection = {
    executeQuery: async <Row>({ sql, parameters }: CompiledQuery) =>
      (await handle.run(sql, parameters)) as QueryResult<Row>,
    streamQuery: unused,
  };
  const config = { database: { prepare: unused, close: unused } };

  class HandleDriver extends SqliteDriver {
    override async acquireConnection(): Promise<DatabaseConnection> {
      await super.acquireConnection();
      return connection;
    }

    override async destroy(): Promise<void> {
      await handle.close();
    }
  }

  class HandleDialect extends SqliteDialect {
    override createDriver(): SqliteDriver {
      return new HandleDriver(config);
    }

    override createAdapter(): SqliteAdapter {
      return new AtomicMigrations();
    }
  }

  return new Kysely({ dialect: new HandleDialect(config) });
}

/** The quickest, for a server's own database. */
export const openHere = (file: string, waitMs?: number): Database =>
  databaseOn(openHandle(file, waitMs));

/** Once it has been destroyed, the file is really closed, and can be moved or removed. */
export const openOnThread = (file: string): Database => databaseOn(handleOnThread(file));
