// In JavaScript, since a thread loads it with no bundle and no loader.

import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';

const KEPT_STATEMENTS = 200;
/** The write-ahead log is cut back to this after a checkpoint. */
export const LOG_BYTES = 4 * 2 ** 20;

/** libsql leaves a prepared statement that met a lock active, and no commit succeeds after that. */
const MAY_MEET_A_LOCK = /^(begin|commit|rollback|vacuum)\b/;

/**
 * No connection checkpoints by itself: see `checkpoints.ts`. These settings are not kept in the file.
 * @param {string} file It is opened by the first statement.
 * @param {number} waitMs For a lock.
 * @returns {{ run(sql: string, parameters: readonly unknown[]): import('kysely').QueryResult<unknown>, close(): void }}
 */
export function openHandle(file, waitMs = 5000) {
  /** @type {Libsql.Database | null} */
  let database = null;
  /** @type {LRUCache<string, Libsql.Statement>} */
  const statements = new LRUCache({ max: KEPT_STATEMENTS });

  function open() {
    const opened = new Libsql(file);
    try {
      opened.exec(`
        pragma busy_timeout = ${waitMs};
        pragma synchronous = full;
        pragma wal_autocheckpoint = 0;
        pragma journal_size_limit = ${LOG_BYTES};
      `);
      return opened;
    } catch (error) {
      opened.close();
      throw error;
    }
  }

  function close() {
    statements.clear();
    database?.close();
    database = null;
  }

  return {
    close,
    run(sql, parameters) {
      database ??= open();
      // A full disk has rolled back already.
      if (sql === 'rollback' && !database.inTransaction) return { rows: [] };
      try {
        if (parameters.length === 0 && MAY_MEET_A_LOCK.test(sql)) {
          database.exec(sql);
          return { rows: [] };
        }
        const statement = statements.get(sql) ?? database.prepare(sql);
        statements.set(sql, statement);
        // Bytes that have crossed to a thread are no longer a Buffer, which libsql insists on.
        const values = parameters.map((value) =>
          value instanceof Uint8Array
            ? Buffer.from(value.buffer, value.byteOffset, value.length)
            : value,
        );
        return statement.reader
          ? { rows: statement.all(values) }
          : { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
      } catch (error) {
        // A connection that cannot roll back is in doubt, and the next statement opens another.
        if (sql === 'rollback') close();
        throw error;
      }
    },
  };
}
