import type { Answer, ClientMessages } from '@dodeca/protocol';
import { FAULT, refused } from '../tables/answers.ts';
import { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import { type Call, MESSAGES, priceOf } from './messages.ts';
import type { Subscriber } from './subscriber.ts';

const BYTES_PER_POINT = 4096;
/** Whoever goes on to this many times their allowance is not listening to refusals. */
export const FLOOD = 2;

const TOO_FAST = refused(
  'too-fast',
  'That is more than a seat can send at once. Wait a few seconds, then try again.',
);
const UNKNOWN = refused('malformed', 'The server knows no message of that name.');

/** Every message is counted and parsed, and answered if its sender asked for an answer. */
export function listenTo(subscriber: Subscriber, table: LiveTable, services: Running): void {
  const { socket, account } = subscriber;
  const { guards, log, metrics } = services;
  const call: Call = { subscriber, table, services };
  /** For the size of what has come. */
  let owed = 0;
  /** The points of what is still unanswered, which count until it is, or slow work could pile up. */
  let waiting = 0;

  async function handle(name: unknown, message: unknown): Promise<Answer> {
    const points = priceOf(name, message) + Math.floor(owed);
    owed %= 1;
    const spent = await guards.spend('messages', account, points);
    const share = Math.max(spent, (waiting + points) / guards.limits.messages.points);
    // A client that waits for a welcome and gets none would wait for ever.
    if (share > FLOOD || (share > 1 && name === 'resync')) socket.conn.close();
    if (share > 1 || !socket.connected) return TOO_FAST;
    if (typeof name !== 'string' || !Object.hasOwn(MESSAGES, name)) return UNKNOWN;
    waiting += points;
    try {
      return await MESSAGES[name as keyof ClientMessages](call, message);
    } finally {
      waiting -= points;
    }
  }

  socket.conn.on('data', ({ length }: { length: number }) => (owed += length / BYTES_PER_POINT));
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
