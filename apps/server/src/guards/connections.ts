import type { IncomingMessage } from 'node:http';
import type { Express } from 'express';
import type { Connection, Sockets } from '../sockets/guest.ts';
import { Guards } from './guards.ts';
import { addressOf, asRequest, FOREIGN, isFromOurPage } from './origin.ts';

/** Why a connection is not let in, if it is not. */
export async function barToConnection(
  { app, io, guards, publicUrl }: { app: Express; io: Sockets; guards: Guards; publicUrl?: string },
  message: IncomingMessage,
): Promise<string | null> {
  const request = asRequest(app, message);
  const full = io.engine.clientsCount >= guards.limits.connections;
  const foreign = !isFromOurPage(request, publicUrl);
  if (full || foreign) {
    guards.tripped(full ? 'connections' : 'origin');
    return full ? 'The server has all the connections that it takes.' : FOREIGN;
  }
  return (await guards.spend('handshakes', addressOf(request))) > 1
    ? 'Too many connections from your address.'
    : null;
}

/** What a client does not read piles up on the server. One that is dropped comes back for a fresh view. */
export function dropIfSlow({ conn }: Connection, guards: Guards): void {
  let waiting = 0;
  conn.on('flush', () => (waiting = 0));
  conn.on('packetCreate', ({ data }: { data?: unknown }) => {
    if (waiting > guards.limits.backlogBytes) {
      guards.tripped('backlogBytes');
      conn.close(true);
    }
    waiting += typeof data === 'string' ? data.length : 0;
  });
}
