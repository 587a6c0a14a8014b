import { createServer } from 'node:http';
import { LIMITS } from '@dodeca/protocol';
import { Server } from 'socket.io';
import { hostKeyOf } from './hosting/host-key.ts';
import { Network, type NetworkOptions } from './hosting/network.ts';
import { apiRoutes } from './http/api.ts';
import { type AppOptions, createApp } from './http/app.ts';
import { type Bounds, Threads } from './rehearsal/threads.ts';
import { acceptSockets } from './sockets/accept.ts';
import type { Sockets } from './sockets/guest.ts';
import type { Services } from './tables/services.ts';
import { Tables } from './tables/tables.ts';

export interface ServerOptions extends Services, NetworkOptions, AppOptions {
  anyoneCanCreate: boolean;
  rehearsals?: Partial<Bounds>;
}

export interface RunningServer {
  hostKey: string;
  network: Network;
  /** Finishes the commands under way. The store is the caller's to close. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const hostKey = await hostKeyOf(options.store, options.chance);
  const http = createServer();
  const network = new Network(http, options);
  const io: Sockets = new Server({
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    // A phone that has lost its signal shows as away within a quarter of a minute.
    pingInterval: 8000,
    pingTimeout: 7000,
  });
  const tables = new Tables(io, options);
  const threads = new Threads(options.rehearsals);
  const api = apiRoutes({ ...options, tables, network, threads, hostKey });
  // socket.io takes its own requests from the listeners that are there when it attaches.
  http.on('request', createApp(api, options));
  io.attach(http);
  acceptSockets(io, tables, options.log);
  await network.start();

  return {
    hostKey,
    network,
    async close() {
      threads.close();
      await tables.close();
      const closed = io.close();
      network.dropConnections();
      await closed;
    },
  };
}
