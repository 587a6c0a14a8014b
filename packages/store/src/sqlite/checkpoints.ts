import { statSync } from 'node:fs';
import { sql } from 'kysely';
import type { Connection } from '../connection.ts';
import { LOG_BYTES } from './handle.js';

const EVERY_MS = 500;
const WAIT_MS = 100;

/**
 * Copies the write-ahead log into the database's file, so that the file alone is whole within a second
 * once play stops. Commands wait for that, so it is done in a pause, unless the log has grown too long.
 * It waits for no reader. It holds the write lock meanwhile, since SQLite before 3.51.3 can lose a
 * commit that another process makes during a checkpoint. Stopping does it once more.
 */
export function keepFileWhole(
  connection: Connection,
  file: string,
): Record<'now' | 'stop', () => Promise<void>> {
  const { db } = connection;
  let seen: number | undefined;
  let copied: number | undefined;
  let running = Promise.resolve();

  async function checkpoint(isDue: boolean): Promise<void> {
    const changes = await sql<{ data_version: number }>`pragma data_version`.execute(db);
    const version = changes.rows[0]?.data_version;
    const isPause = isDue || version === seen;
    seen = version;
    if (version === copied || (!isPause && statSync(`${file}-wal`).size <= LOG_BYTES)) return;
    const { rows } = await connection.transact(
      () =>
        sql<{ busy: number; log: number; checkpointed: number }>`
          pragma wal_checkpoint(passive)
        `.execute(db),
      WAIT_MS,
    );
    if (rows.every(({ busy, log, checkpointed }) => !busy && log === checkpointed))
      copied = version;
  }

  // A failure loses nothing: the log stays, and the next try reads it.
  const next = (isDue = false): Promise<void> =>
    (running = running.then(() => checkpoint(isDue)).catch(() => undefined));
  const timer = setInterval(() => void next(), EVERY_MS).unref();
  return {
    now: () => next(true),
    stop() {
      clearInterval(timer);
      return next(true);
    },
  };
}
