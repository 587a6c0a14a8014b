import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { run } from '../by-hand.ts';
import { causeOf, codeOf } from '../causes.ts';
import type { Connection } from '../connection.ts';
import { lockFile, lockForNow } from '../file-lock.ts';
import type { Database } from '../schema.ts';
import { InDoubt } from '../store.ts';
import { keepFileWhole } from './checkpoints.ts';
import { ensureWritable, openHere, openOnThread } from './driver.ts';

const POLL_MS = 5;

/** SQLite's own wait for the lock would stop the event loop, and every table with it. */
async function begin(db: Database, deadline: number): Promise<void> {
  for (;;) {
    try {
      await run(db, 'begin immediate');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
    await sleep(POLL_MS);
  }
}

function connectionOf(file: string, reading: Database, writing: Database): Connection {
  return {
    db: reading,
    unhurried: reading,
    transact(work, waitMs) {
      const deadline = performance.now() + waitMs;
      return writing.connection().execute(async (db) => {
        await begin(db, deadline);
        try {
          const result = await work(db);
          await run(db, 'commit');
          return result;
        } catch (error) {
          await run(db, 'rollback').catch(() => undefined);
          // The commit is in the log, and may or may not have reached the disk.
          const unsynced = codeOf(error) === 'SQLITE_IOERR_FSYNC';
          throw unsynced ? new InDoubt(causeOf(error), { cause: error }) : error;
        }
      });
    },
    lock(name) {
      const hash = createHash('sha256').update(name).digest('hex').slice(0, 16);
      return lockForNow(join(dirname(file), `${hash}.lock`));
    },
    async close() {
      for (const db of new Set([writing, reading])) await db.destroy();
    },
  };
}

/** Gives the way to let go of the folder, which a crash does too. */
export function holdFolder(file: string): () => void {
  ensureWritable(file);
  const unlock = lockFile(join(dirname(file), 'dodeca.lock'));
  if (unlock) return unlock;
  throw new Error(
    'another Dodeca is running on this data folder. Stop it, or choose another folder with --data.',
  );
}

/** The first release holds no folder. But SQLite leaves its write-ahead log only for the file's sole user. */
export async function mustBeAlone(db: Database): Promise<void> {
  await run(db, 'pragma journal_mode = delete').catch((error: unknown) => {
    if (!codeOf(error).startsWith('SQLITE_BUSY')) throw error;
    throw new Error(
      'it needs an upgrade, and an earlier Dodeca or another program has it open. Stop that first.',
    );
  });
  await run(db, 'pragma journal_mode = wal');
}

async function prepared(connection: Connection, prepare: Promise<unknown>): Promise<Connection> {
  await prepare.catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  return connection;
}

/** Beside a server, or with none. It never checkpoints, but SQLite does when the last connection closes. */
export function connectAsTool(file: string): Promise<Connection> {
  ensureWritable(file);
  const db = openOnThread(file);
  return prepared(connectionOf(file, db, db), run(db, 'pragma journal_mode = wal'));
}

/** Reads have a connection of their own, and go on while a write waits. */
export async function connectAsServer(file: string): Promise<Connection> {
  const letGo = holdFolder(file);
  const [reading, writing] = [openHere(file), openHere(file, 0)];
  const connection = connectionOf(file, reading, writing);
  const { now: writeBack, stop } = keepFileWhole(connection, file);
  const close = (): Promise<void> =>
    stop()
      // A log that stayed would be played into whatever file a host puts in this one's place.
      .then(() => run(writing, 'pragma wal_checkpoint(truncate)'))
      .catch(() => undefined)
      .then(() => connection.close())
      .finally(letGo);
  return prepared({ ...connection, writeBack, close }, run(reading, 'pragma journal_mode = wal'));
}
