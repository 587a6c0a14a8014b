import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Role, StoreLocation } from '../location.ts';
import { openDatabase } from '../open.ts';
import { sqlStore } from '../sql-store.ts';
import type { NewCommit, Store } from '../store.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dodeca-store-'));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true });
    } catch (error) {
      // libsql lets go of a server's file only at garbage collection, and Windows keeps an open file.
      if (process.platform !== 'win32') throw error;
    }
  });
  return folder;
}

/** A store for one test, with the database under it and the statements that it has run. */
export async function open(location: StoreLocation, role: Role = 'server') {
  const connection = await openDatabase(location, role);
  const { db } = connection;
  const statements: { sql: string; parameters: readonly unknown[] }[] = [];
  const watched = db.withPlugin({
    transformQuery({ node, queryId }) {
      statements.push(db.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  const transact = vi.spyOn(connection, 'transact');
  const store = sqlStore({ ...connection, db: watched });
  onTestFinished(() => store.close());
  return { store, db, statements, connection, transact };
}

export function commit(commandId: string, rest: Partial<NewCommit> = {}): NewCommit {
  const at = 1_800_000_000_123;
  return { sender: 'ana', commandId, at, format: 1, rulesFormat: 1, events: [], feed: [], ...rest };
}

export const entries = (audience: string, ...ids: string[]) =>
  ids.map((id) => ({ audience, id, body: id, words: id }));

export const commandIds = async (store: Store, table: string) =>
  (await store.commitsAfter(table, 0)).map(({ commandId }) => commandId);
