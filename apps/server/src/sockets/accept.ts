import { type Farewell, handshakeSchema, PROTOCOL_VERSION } from '@dodeca/protocol';
import type { Logger } from 'pino';
import { identify, NO_TABLE } from '../tables/admission.ts';
import { DamagedTable } from '../tables/log.ts';
import { NOT_AS, readerFor } from '../tables/reader.ts';
import type { Tables } from '../tables/tables.ts';
import { type Connection, sendAway, type Sockets } from './guest.ts';
import { listenTo } from './listen.ts';

/** Seats the connection at its table, or gives the reason to send it away. */
async function admit(socket: Connection, tables: Tables): Promise<Farewell | null> {
  const pass = handshakeSchema.safeParse(socket.handshake.auth).data;
  if (!pass) return { code: 'no-seat', reason: 'That link is not complete. Ask for it again.' };
  if (pass.protocol !== PROTOCOL_VERSION) {
    return {
      code: 'outdated',
      reason: 'The server runs another version of Dodeca. Reload the page.',
    };
  }
  const table = await tables.open(pass.table);
  if (!table) return NO_TABLE;
  const visitor = identify(table.state.room, pass.key);
  if (visitor.is === 'barred') return visitor;
  const reader = readerFor(table.state.room, visitor, pass.as);
  if (!reader) return { code: 'no-seat', reason: NOT_AS };
  // It may have hung up while the table loaded, and would then count as present for good.
  if (socket.connected) {
    const guest = { socket, key: pass.key, member: visitor, reader };
    listenTo(guest, table);
    table.gathering.join(guest);
  }
  return null;
}

export function acceptSockets(io: Sockets, tables: Tables, log: Logger): void {
  io.on('connection', (socket) => {
    admit(socket, tables).then(
      (farewell) => {
        if (farewell) sendAway(socket, farewell);
      },
      (error: unknown) => {
        log.error({ err: error }, 'a table could not be opened');
        // Without a farewell the client tries again, which suits a fault that may pass.
        if (!(error instanceof DamagedTable)) socket.disconnect();
        else sendAway(socket, { code: 'damaged', reason: error.message });
      },
    );
  });
}
