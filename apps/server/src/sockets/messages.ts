import { remark, type Seat } from '@dodeca/engine';
import {
  type Answer,
  caretSchema,
  type ClientMessages,
  describeIssue,
  dragSchema,
  type Envelope,
  envelopeSchema,
  type FeedRequest,
  feedRequestSchema,
  isBranch,
  type Remark,
  remarkSchema,
  signalSchema,
} from '@dodeca/protocol';
import type { ZodType } from 'zod';
import { forbidden, OK, refused, unavailable } from '../tables/answers.ts';
import { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import { type Relay, relaysOfCaret, relaysOfDrag, relaysOfSignal } from './relays.ts';
import type { Subscriber } from './subscriber.ts';

export interface Call {
  subscriber: Subscriber;
  table: LiveTable;
  services: Running;
}

type Handler = (call: Call, message: unknown) => Answer | Promise<Answer>;

const KNOCKING = forbidden('The GM has not let you in yet.');

const parsing =
  <Message>(
    schema: ZodType<Message>,
    handle: (call: Call, message: Message) => Answer | Promise<Answer>,
  ): Handler =>
  (call, message) => {
    const parsed = schema.safeParse(message);
    return parsed.success
      ? handle(call, parsed.data)
      : refused('malformed', describeIssue(parsed.error));
  };

function command(
  { subscriber: { member, viewpoint }, table }: Call,
  envelope: Envelope,
): Answer | Promise<Answer> {
  if (viewpoint.onlooker)
    return forbidden('This is only a look at their view. Go back to your own to play.');
  if (member.is === 'spectator') return forbidden('Spectators can only watch.');
  if (member.is === 'knocking') return KNOCKING;
  return new Promise((resolve) => table.command(member, envelope, resolve));
}

function feed({ subscriber, table }: Call, request: FeedRequest): Answer | Promise<Answer> {
  if (subscriber.member.is === 'knocking') return KNOCKING;
  return table.feed(subscriber.viewpoint, request).then(
    (page) => ({ ok: true, ...page }),
    () => unavailable('The log could not be read. Try again.'),
  );
}

async function spectatorsChat(
  { subscriber, table, services }: Call,
  said: Remark,
): Promise<Answer> {
  if (subscriber.member.is !== 'spectator') return forbidden('That chat is for spectators.');
  if ((await services.guards.spend('remarks', subscriber.account)) > 1)
    return refused('too-fast', 'That is a lot at once. Wait a few seconds.');
  return table.perform(remark(said));
}

function relaying({ subscriber, table }: Call, relays: (sender: Seat) => Relay[]): Answer {
  if (subscriber.member.is !== 'seated' || subscriber.viewpoint.onlooker) return OK;
  for (const relay of relays(subscriber.member.seat)) table.broadcaster.relay(relay, subscriber);
  return OK;
}

/** In points: a whole view, a search of the log, or a generated dungeon. */
export const COSTLY = 25;

/** Each of these may read many pages. */
const OF_PAGES: unknown[] = ['file-page', 'move-folder', 'roll-on-table'];

/** By what it asks for, and never by how long that takes, which depends on what else the host is doing. */
export function priceOf(name: unknown, message: unknown): number {
  const { search, only, command } = isBranch(message) ? message : {};
  const asked = isBranch(command) && command.type === 'allow' ? command.command : command;
  const generates = isBranch(asked) && asked.type === 'generate-scene';
  if (name === 'resync' || (search ?? only) !== undefined || generates) return COSTLY;
  return isBranch(asked) && OF_PAGES.includes(asked.type) ? COSTLY / 5 : 1;
}

export const MESSAGES: Record<keyof ClientMessages, Handler> = {
  command: parsing(envelopeSchema, command),
  feed: parsing(feedRequestSchema, feed),
  remark: parsing(remarkSchema, spectatorsChat),
  drag: parsing(dragSchema, (call, drag) =>
    relaying(call, (sender) => relaysOfDrag(call.table.rules, call.table.state, sender, drag)),
  ),
  signal: parsing(signalSchema, (call, signal) =>
    relaying(call, (sender) => relaysOfSignal(call.table.rules, call.table.state, sender, signal)),
  ),
  caret: parsing(caretSchema, (call, caret) =>
    relaying(call, (sender) => relaysOfCaret(call.table.state, sender, caret)),
  ),
  resync({ subscriber, table }) {
    table.broadcaster.welcome(subscriber);
    return OK;
  },
};
