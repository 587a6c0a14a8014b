import {
  type Answer,
  describeIssue,
  dragSchema,
  envelopeSchema,
  feedRequestSchema,
  type Refused,
  remarkSchema,
  signalSchema,
} from '@dodeca/protocol';
import type { ZodType } from 'zod';
import type { LiveTable } from '../tables/live-table.ts';
import type { Guest } from './guest.ts';

const refused = (code: Refused['code'], reason: string): Refused => ({ ok: false, code, reason });

const KNOCKING = refused('forbidden', 'The GM has not let you in yet.');

async function command(guest: Guest, table: LiveTable, message: unknown): Promise<Answer> {
  const envelope = envelopeSchema.safeParse(message);
  if (!envelope.success) return refused('malformed', describeIssue(envelope.error));
  const { member, key } = guest;
  if (guest.reader.onlooker)
    return refused('forbidden', 'This is only a look at their view. Go back to your own to play.');
  if (member.is === 'spectator') return refused('forbidden', 'Spectators can only watch.');
  return member.is === 'knocking' ? KNOCKING : table.command(member.seat.id, key, envelope.data);
}

async function feed(guest: Guest, table: LiveTable, message: unknown): Promise<Answer> {
  const request = feedRequestSchema.safeParse(message);
  if (!request.success) return refused('malformed', describeIssue(request.error));
  if (guest.member.is === 'knocking') return KNOCKING;
  return table.feed(guest.reader, request.data).then(
    (page) => ({ ok: true, ...page }),
    () => refused('unavailable', 'The log could not be read. Try again.'),
  );
}

async function remark(guest: Guest, table: LiveTable, message: unknown): Promise<Answer> {
  const said = remarkSchema.safeParse(message);
  if (!said.success) return refused('malformed', describeIssue(said.error));
  if (guest.member.is !== 'spectator') return refused('forbidden', 'That chat is for spectators.');
  return table.remark(said.data);
}

function relay<Message>(
  schema: ZodType<Message>,
  message: unknown,
  pass: (message: Message) => void,
): Answer {
  const parsed = schema.safeParse(message);
  if (!parsed.success) return refused('malformed', describeIssue(parsed.error));
  pass(parsed.data);
  return { ok: true };
}

async function handle(
  guest: Guest,
  table: LiveTable,
  name: unknown,
  message: unknown,
): Promise<Answer> {
  switch (name) {
    case 'command':
      return command(guest, table, message);
    case 'feed':
      return feed(guest, table, message);
    case 'remark':
      return remark(guest, table, message);
    case 'drag':
      return relay(dragSchema, message, (drag) => table.gathering.drag(guest, drag));
    case 'signal':
      return relay(signalSchema, message, (signal) => table.gathering.signal(guest, signal));
    case 'resync':
      table.gathering.welcome(guest);
      return { ok: true };
    default:
      return refused('malformed', 'The server knows no message of that name.');
  }
}

/** Every message is parsed, and answered if its sender asked for an answer. */
export function listenTo(guest: Guest, table: LiveTable): void {
  guest.socket.onAny((name: unknown, ...args: unknown[]) => {
    if (!guest.socket.connected) return;
    const reply = args.findLast(
      (arg): arg is (answer: Answer) => void => typeof arg === 'function',
    );
    void handle(guest, table, name, args[0]).then((answer) => reply?.(answer));
  });
}
