import type { Answer, ClientMessages } from '@dodeca/protocol';
import { FAULT } from '../tables/batch.ts';
import { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import type { Guest } from './guest.ts';
import { type Call, MESSAGES, refused } from './messages.ts';

const BYTES_PER_POINT = 4096;
/** Whoever goes on to this many times their allowance is not listening to refusals. */
export const FLOOD = 2;

const TOO_FAST = refused(
  'too-fast',
  'That is more than a seat can send at once. Wait a few seconds, then try again.',
);
const UNKNOWN = refused('malformed', 'The server knows no message of that name.');

/** Every message is counted and parsed, and answered if its sender asked for an answer. */
export function listenTo(guest: Guest, table: LiveTable, services: Running): void {
  const { socket, account } = guest;
  const { guards, log, metrics } = services;
  let owed = 0;
  const call: Call = { guest, table, services, charge: (points) => (owed += points) };

  async function handle(name: unknown, message: unknown): Promise<Answer> {
    const points = 1 + Math.floor(owed);
    owed %= 1;
    const share = await guards.spend('messages', account, points);
    // A client that waits for a welcome and gets none would wait for ever.
    if (share > FLOOD || (share > 1 && name === 'resync')) socket.conn.close();
    if (share > 1 || !socket.connected) return TOO_FAST;
    return typeof name === 'string' && Object.hasOwn(MESSAGES, name)
      ? MESSAGES[name as keyof ClientMessages](call, message)
      : UNKNOWN;
  }

  socket.conn.on('data', ({ length }: { length: number }) => call.charge(length / BYTES_PER_POINT));
  socket.onAny((name: unknown, ...args: unknown[]) => {
    if (!socket.connected) return;
    const reply = args.findLast(
      (arg): arg is (answer: Answer) => void => typeof arg === 'function',
    );
    void handle(name, args[0])
      .catch((error: unknown) => {
        log.error({ err: error, table: table.id }, 'a message failed');
        return FAULT;
      })
      .then((answer) => {
        if (name === 'command') metrics.commands.inc({ outcome: answer.ok ? 'ok' : answer.code });
        reply?.(answer);
      });
  });
}
