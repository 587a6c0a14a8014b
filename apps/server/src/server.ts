import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@dodeca/protocol';
import { Server } from 'socket.io';
import { barToConnection } from './guards/connections.ts';
import { Guards } from './guards/guards.ts';
import type { Limits } from './guards/limits.ts';
import { type BackupOptions, DailyBackups } from './hosting/daily-backups.ts';
import { Network, type NetworkOptions } from './hosting/network.ts';
import { basePathOf } from './hosting/public-url.ts';
import { Upkeep } from './hosting/upkeep.ts';
import { webBuildIn } from './hosting/web-build.ts';
import { apiRoutes } from './http/api.ts';
import { type AppOptions, createApp } from './http/app.ts';
import { postgresNodes } from './nodes/postgres-nodes.ts';
import { WaitingPacks } from './prep/waiting.ts';
import { type Bounds, Threads } from './rehearsal/threads.ts';
import { acceptSockets } from './sockets/accept.ts';
import { PATIENCE } from './sockets/heartbeat.ts';
import type { Sockets } from './sockets/subscriber.ts';
import type { Running, Services } from './tables/services.ts';
import { Tables } from './tables/tables.ts';
import { Metrics } from './telemetry/metrics.ts';
import { Uploads } from './uploads/uploads.ts';

export interface ServerOptions extends Services, NetworkOptions, AppOptions {
  anyoneCanCreate: boolean;
  /** Set when the store is a PostgreSQL database, which other nodes may share. */
  databaseUrl?: string;
  rehearsals?: Partial<Bounds>;
  limits?: Partial<Limits>;
  /** How long a table stays in memory with nobody at it. */
  idleSeconds?: number;
  backups?: BackupOptions;
}

export interface RunningServer {
  hostKey: string;
  network: Network;
  upkeep: Upkeep;
  /** Finishes the commands under way, and answers them. The store is the caller's to close. */
  close(): Promise<void>;
}

/** How long connections get to take their last messages. */
const PARTING_MS = 1000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, ruleSets, env, log, databaseUrl, publicUrl } = options;
  // Made once and kept, so that the host's browser stays the host's across restarts and nodes.
  const hostKey = await store.settleSetting('host-key', env.secret());
  const metrics = new Metrics();
  const guards = new Guards(options.limits ?? {}, metrics);
  const stop = new AbortController();
  const services: Running = {
    store,
    ruleSets,
    env,
    log,
    stopping: stop.signal,
    metrics,
    guards,
    nodes: null,
  };
  const http = createServer({
    // The largest upload takes hours on a slow line. One that has stopped is ended by its silence.
    requestTimeout: 24 * 3_600_000,
    // Longer than Caddy's two minutes, or it would send a request on a connection that is closing.
    keepAliveTimeout: 130_000,
  });
  const network = new Network(http, options);
  const io: Sockets = new Server({
    path: `${basePathOf(publicUrl)}/socket.io`,
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    ...PATIENCE,
    connectTimeout: 15_000,
    allowRequest(request, answer) {
      void barToConnection({ app, io, guards, publicUrl }, request).then((bar) =>
        answer(bar, bar === null),
      );
    },
  });
  const tables = new Tables(io, services, options.idleSeconds);
  if (databaseUrl)
    services.nodes = await postgresNodes(
      databaseUrl,
      (table, bulletin) => tables.hear(table, bulletin),
      log,
    );
  const threads = new Threads(options.rehearsals);
  const backups = options.backups ? new DailyBackups(options.backups, services) : null;
  const upkeep = new Upkeep(backups, services);
  const uploads = new Uploads(services);
  const packs = new WaitingPacks();
  const api = apiRoutes({
    ...services,
    tables,
    network,
    threads,
    uploads,
    packs,
    backups,
    hostKey,
    anyoneCanCreate: options.anyoneCanCreate,
  });
  const app = createApp(api, { ...options, ...services, hostKey, isStopping: () => tables.closed });
  // socket.io takes its own requests from the listeners that are there when it attaches.
  http.on('request', app);
  io.attach(http);
  acceptSockets(io, { ...services, app, tables, build: await webBuildIn(options.webRoot) });
  metrics.gauge('dodeca_tables', 'Tables in memory.', () => tables.size);
  metrics.gauge('dodeca_connections', 'Open socket connections.', () => io.engine.clientsCount);

  async function close(): Promise<void> {
    stop.abort();
    threads.close();
    await Promise.all([uploads.close(), packs.close(), tables.close()]);
    await part(io);
    const closed = io.close();
    network.dropConnections();
    await Promise.all([closed, network.tunnel.close(), services.nodes?.close(), upkeep.stop()]);
  }

  await network.start().catch(async (error: unknown) => {
    await close().catch(() => undefined);
    throw error;
  });
  upkeep.start();
  return { hostKey, network, upkeep, close };
}

/** Closes each connection once what was sent to it has gone out. */
async function part(io: Sockets): Promise<void> {
  await sleep(0);
  const partings = [...io.sockets.sockets.values()].map(
    ({ conn }) => new Promise((resolve) => conn.once('close', resolve).close()),
  );
  await Promise.race([Promise.all(partings), sleep(PARTING_MS, null, { ref: false })]);
}
