import { setTimeout as sleep } from 'node:timers/promises';
import { postgresPool } from '@dodeca/store';
import type { PoolClient } from 'pg';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import type { Bulletin, Hearing, Nodes } from './nodes.ts';

type Batch = [table: string, bulletin: Bulletin][];

const CLOSING_MS = 1000;

/** Where the adapter puts what is too long for a notification. */
const ATTACHMENTS = `create table if not exists socket_io_attachments
  (id bigserial unique, created_at timestamptz default now(), payload bytea)`;

/** The adapter keeps the connection that it listens on even when that has died, and the pool would run dry. */
function releaseWhenEnded(client: PoolClient): void {
  client.once('end', () =>
    setImmediate(() => {
      try {
        client.release(true);
      } catch {
        // It was not the one that listens, and has been released already.
      }
    }),
  );
}

/** The adapter serves a socket.io server that has no sockets, so no view can ever cross to another node. */
export async function postgresNodes(url: string, hear: Hearing, log: Logger): Promise<Nodes> {
  const pool = (await postgresPool(url)).on('connect', releaseWhenEnded);
  const errorHandler = (error: unknown): void =>
    log.debug({ err: error }, 'a notice between nodes was lost');
  // Of two nodes that start together, one may lose the race to make it.
  await pool.query(ATTACHMENTS).catch(errorHandler);
  const { createAdapter } = await import('@socket.io/postgres-adapter');
  const io = new Server<object, object, { bulletins(batch: Batch): void }>({
    adapter: createAdapter(pool, { channelPrefix: 'dodeca', errorHandler }),
  });
  io.on('bulletins', (batch) => {
    for (const [table, bulletin] of batch) hear(table, bulletin);
  });

  const waiting: Batch = [];
  const send = (): void => {
    // While the database is away, they would only pile up.
    const batch = waiting.splice(0);
    if (batch.length > 0 && pool.waitingCount < 100) io.serverSideEmit('bulletins', batch);
  };
  return {
    tell(table, bulletin) {
      if (waiting.push([table, bulletin]) === 1) setImmediate(send);
    },
    async close() {
      send();
      await sleep(50);
      await io.sockets.adapter.close();
      await Promise.race([pool.end(), sleep(CLOSING_MS, null, { ref: false })]);
    },
  };
}
