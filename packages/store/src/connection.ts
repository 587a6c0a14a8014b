import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './schema.ts';

/** How long a write waits for a lock that another program holds, before it is refused. */
export const LOCK_WAIT_MS = 5000;

export type Unlock = () => Promise<void>;

/** What SQLite and PostgreSQL each do in their own way. */
export interface Connection {
  /** For reading. */
  db: Database;
  /** For migrations and backups, which take as long as they take. */
  unhurried: Database;
  /** Commits the work or leaves nothing of it. Throws `InDoubt` when it cannot tell which. */
  transact<Result>(work: (db: Database) => Promise<Result>, waitMs: number): Promise<Result>;
  /** A lock among all who use the database, which ends with its holder. Null when it is taken. */
  lock(name: string): Promise<Unlock | null>;
  /** Where writes gather in a log that all must wait to have copied, copies it now. It never fails. */
  writeBack?(): Promise<void>;
  close(): Promise<void>;
}

const POLL_MS = 100;

/** Waits for the lock, for as long as another holds it. */
export async function whileLocked<Result>(
  connection: Connection,
  name: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const unlock = await connection.lock(name);
    if (unlock) return work().finally(unlock);
    await sleep(POLL_MS, undefined, { signal });
  }
}
