import {
  applyPatches,
  PROTOCOL_VERSION,
  type Answer,
  type ClientMessages,
  type Command,
  type Drag,
  type Farewell,
  type FeedPage,
  type News,
  type Pass,
  type Patch,
  type Presence,
  type SeatId,
  type SeatView,
  type ServerMessages,
  type Signal,
  type TableView,
  type Welcome,
} from '@dodeca/protocol';
import { io, type Socket } from 'socket.io-client';
import { extendFeed, rejoinFeed } from './feed.ts';
import { Outbox } from './outbox.ts';

export type Status =
  | { is: 'connecting' }
  | { is: 'knocking'; tableName: string }
  | { is: 'live' }
  | { is: 'offline' }
  | { is: 'ended'; farewell: Farewell };

/** All that the client knows. It is replaced, never changed, and shares what stayed the same. */
export interface Seen {
  status: Status;
  table: TableView | null;
  seat: SeatView | null;
  feed: FeedPage;
  presence: Presence;
}

export interface Listeners {
  change?(seen: Seen): void;
  /** Things that happen live, as opposed to what a welcome catches up on. */
  news?(news: News): void;
  drag?(drag: Drag): void;
  signal?(signal: Signal, by: SeatId): void;
}

const RETRY_MS = 1000;

/** One connection to one table, which finds its own way back after any break. */
export class TableClient {
  seen: Seen = {
    status: { is: 'connecting' },
    table: null,
    seat: null,
    feed: { entries: [], more: false },
    presence: { seats: [], spectators: 0 },
  };

  /** How far the server's clock is ahead of this one, in ms. */
  clockAhead = 0;

  readonly socket: Socket<ServerMessages, ClientMessages>;
  readonly #listeners: Listeners;
  readonly #outbox = new Outbox();
  /** Null while a welcome is awaited. */
  #numbers: { table: number; seat: number } | null = null;
  /** The seat's patches, while the audience's update that they go with is on its way. */
  #heldForSeat: Patch[] = [];

  constructor(origin: string, pass: Pass, listeners: Listeners = {}) {
    this.#listeners = listeners;
    this.socket = io(origin, {
      auth: { ...pass, protocol: PROTOCOL_VERSION },
      forceNew: true,
      // Polling comes first, as by default: a proxy may accept a WebSocket and then pass nothing.
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.socket
      .on('welcome', (welcome) => this.#welcome(welcome))
      .on('update', (number, patches, news) => this.#update(number, patches, news))
      .on('seat', (number, goesWith, patches) => this.#seat(number, goesWith, patches))
      .on('knocking', ({ name }) => this.#change({ status: { is: 'knocking', tableName: name } }))
      .on('presence', (presence) => this.#change({ presence }))
      .on('drag', (drag) => listeners.drag?.(drag))
      .on('signal', (signal, by) => listeners.signal?.(signal, by))
      .on('farewell', (farewell) => this.#end(farewell))
      .on('disconnect', () => this.#drop())
      .on('connect_error', () => this.#drop());
  }

  /** Resolves once the view shows the result, however many reconnects that takes. */
  send(command: Command): Promise<Answer> {
    const answer = this.#outbox.send(command);
    const { status } = this.seen;
    if (status.is === 'ended') this.#outbox.refuseAll(status.farewell.reason);
    return answer;
  }

  drag(drag: Drag): void {
    if (this.socket.connected) this.socket.emit('drag', drag);
  }

  signal(signal: Signal): void {
    if (this.socket.connected) this.socket.emit('signal', signal);
  }

  async loadOlder(): Promise<void> {
    const before = this.seen.feed.entries[0]?.id;
    if (before === undefined || !this.socket.connected) return;
    const page = await this.socket.emitWithAck('feed', { before }).catch(() => null);
    const { entries } = this.seen.feed;
    if (!page?.ok || entries[0]?.id !== before) return;
    this.#change({ feed: { entries: [...page.entries, ...entries], more: page.more } });
  }

  close(): void {
    this.#end({ code: 'closed', reason: 'The connection was closed.' });
  }

  #change(change: Partial<Seen>): void {
    this.seen = { ...this.seen, ...change };
    this.#listeners.change?.(this.seen);
  }

  #welcome({ number, seatNumber, table, seat, feed, now }: Welcome): void {
    this.clockAhead = now - Date.now();
    this.#numbers = { table: number, seat: seatNumber };
    this.#heldForSeat = [];
    this.#change({ status: { is: 'live' }, table, seat, feed: rejoinFeed(this.seen.feed, feed) });
    this.#outbox.open((envelope, onAnswer) => this.socket.emit('command', envelope, onAnswer));
  }

  /** Counts a message, or asks for a new welcome if one went missing before it. */
  #follows(stream: 'table' | 'seat', number: number): boolean {
    if (!this.#numbers) return false;
    if (number === ++this.#numbers[stream]) return true;
    this.#numbers = null;
    this.socket.emit('resync');
    return false;
  }

  #seat(number: number, goesWith: number, patches: Patch[]): void {
    if (!this.#follows('seat', number)) return;
    this.#heldForSeat.push(...patches);
    if (goesWith === this.#numbers?.table) this.#change({ seat: this.#patchedSeat() });
  }

  #update(number: number, patches: Patch[], news: News | undefined): void {
    if (!this.#follows('table', number)) return;
    this.#change({
      table: applyPatches(this.seen.table, patches),
      seat: this.#patchedSeat(),
      feed: extendFeed(this.seen.feed, news?.feed),
    });
    if (news) this.#listeners.news?.(news);
  }

  #patchedSeat(): SeatView | null {
    return applyPatches(this.seen.seat, this.#heldForSeat.splice(0));
  }

  #drop(): void {
    if (this.seen.status.is === 'ended') return;
    this.#numbers = null;
    this.#outbox.hold();
    if (this.seen.status.is !== 'offline') this.#change({ status: { is: 'offline' } });
    // socket.io retries by itself, unless it was the server that hung up.
    if (!this.socket.active) setTimeout(() => this.#retry(), RETRY_MS);
  }

  #retry(): void {
    if (this.seen.status.is === 'offline') this.socket.connect();
  }

  #end(farewell: Farewell): void {
    this.#outbox.refuseAll(farewell.reason);
    this.#change({ status: { is: 'ended', farewell } });
    this.socket.close();
  }
}
