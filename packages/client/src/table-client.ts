import {
  type Answer,
  applyPatches,
  type Caret,
  type ClientMessages,
  type Command,
  type Drag,
  type Farewell,
  type FeedEntry,
  type FeedFilter,
  type FeedPage,
  type GalleryNews,
  type Knock,
  type News,
  type Pass,
  type Patch,
  type Presence,
  PROTOCOL_VERSION,
  type Refused,
  type SeatId,
  type SeatView,
  type ServerMessages,
  type Signal,
  type TableView,
  type Welcome,
} from '@dodeca/protocol';
import { io, type Socket } from 'socket.io-client';
import { extendFeed, rejoinFeed } from './feed.ts';
import { Outbox, type Stamp } from './outbox.ts';
import { partsParser } from './parts.ts';

export type Status =
  | { is: 'connecting' }
  | { is: 'knocking'; tableName: string; claim?: Knock['claim'] }
  | { is: 'live' }
  | { is: 'offline' }
  | { is: 'ended'; farewell: Farewell };

/** All that the client knows. It is replaced, never changed, and shares what stayed the same. */
export interface Seen {
  status: Status;
  table: TableView | null;
  seat: SeatView | null;
  /** Which of the seat's devices this is. */
  device: string | null;
  feed: FeedPage;
  presence: Presence;
  /** The spectators' chat and settings. Null for players. */
  gallery: GalleryNews | null;
}

export interface Listeners {
  change?(seen: Seen): void;
  /** Things that happen live, as opposed to what a welcome catches up on. */
  news?(news: News): void;
  drag?(drag: Drag): void;
  signal?(signal: Signal, by: SeatId): void;
  caret?(caret: Caret, by: SeatId): void;
}

export const NOTHING_SEEN: Seen = {
  status: { is: 'connecting' },
  table: null,
  seat: null,
  device: null,
  feed: { entries: [], more: false },
  presence: { seats: [], spectators: 0 },
  gallery: null,
};

const RETRY_MS = 1000;
/** Two of the server's pings. */
const SILENCE_MS = 16_000;
const MOST_REMARKS = 200;
const OFFLINE: Refused = {
  ok: false,
  code: 'unavailable',
  reason: 'The connection is lost. Try again when it is back.',
};

/** Where a view of a table comes from: the live table, or its replay. */
export type TableSource = Pick<TableClient, 'seen' | 'clockAhead' | 'send'> &
  Partial<
    Pick<TableClient, 'drag' | 'signal' | 'caret' | 'remark' | 'search' | 'loadOlder' | 'close'>
  >;

/** One connection to one table, which finds its own way back after any break. */
export class TableClient {
  seen = NOTHING_SEEN;
  /** How far the server's clock is ahead of `performance.now()`, which nobody can set, in ms. */
  clockAhead = 0;

  readonly socket: Socket<ServerMessages, ClientMessages>;
  readonly #listeners: Listeners;
  readonly #outbox = new Outbox();
  /** Null while a welcome is awaited. */
  #numbers: { table: number; seat: number } | null = null;
  /** The seat's patches, while the audience's update that they go with is on its way. */
  #heldForSeat: Patch[] = [];
  #silence: ReturnType<typeof setTimeout> | undefined;

  /** `address` is the server's, with the path that it is served under, if any. */
  constructor(address: string, pass: Pass, listeners: Listeners = {}, build?: string) {
    this.#listeners = listeners;
    // socket.io would take a path in the address for a namespace.
    const { origin, pathname } = new URL(address);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth: { ...pass, protocol: PROTOCOL_VERSION, build, parts: true },
      parser: partsParser,
      forceNew: true,
      // Polling comes first, as by default: a proxy may accept a WebSocket and then pass nothing.
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.socket.io.on('ping', () => this.#expectPing());
    this.socket
      .on('connect', () => this.#expectPing())
      .on('welcome', (welcome) => this.#welcome(welcome))
      .on('update', (number, patches, news) => this.#update(number, patches, news))
      .on('seat', (...message) => this.#seat(...message))
      .on('gallery', (news) => this.#gallery(news))
      .on('knocking', ({ name, claim }) =>
        this.#change({ status: { is: 'knocking', tableName: name, claim } }),
      )
      .on('presence', (presence) => this.#change({ presence }))
      .on('clock', (now) => this.#setClock(now))
      .on('drag', (drag) => listeners.drag?.(drag))
      .on('signal', (signal, by) => listeners.signal?.(signal, by))
      .on('caret', (caret, by) => listeners.caret?.(caret, by))
      .on('farewell', (farewell) => this.#end(farewell))
      .on('disconnect', () => this.#drop())
      .on('connect_error', () => this.#drop());
  }

  /** Resolves once the view shows the result, however many reconnects that takes. */
  send(command: Command, stamp?: Stamp): Promise<Answer> {
    const answer = this.#outbox.send(command, stamp);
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

  caret(caret: Caret): void {
    if (this.socket.connected) this.socket.emit('caret', caret);
  }

  /** A spectator's chat. */
  async remark(name: string, text: string, aside = false): Promise<Answer> {
    const answer = this.socket.connected
      ? await this.socket.emitWithAck('remark', { name, text, aside }).catch(() => null)
      : null;
    return answer ?? OFFLINE;
  }

  /** The newest entries that hold all of the words, and pass the filter. */
  async search(
    search: string,
    before?: string,
    only?: FeedFilter,
  ): Promise<({ ok: true } & FeedPage) | Refused> {
    const page = this.socket.connected
      ? await this.socket
          .emitWithAck('feed', { search: search || undefined, before, only })
          .catch(() => null)
      : null;
    return page ?? OFFLINE;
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

  /** socket.io would wait a minute, for the sake of long messages. Ours come in parts, between pings. */
  #expectPing(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.socket.disconnect(), SILENCE_MS);
  }

  #setClock(now: number): void {
    this.clockAhead = now - performance.now();
  }

  #change(change: Partial<Seen>): void {
    this.seen = { ...this.seen, ...change };
    this.#listeners.change?.(this.seen);
  }

  #welcome({ number, seatNumber, table, seat, device, feed, gallery, now }: Welcome): void {
    // A GM's log and a player's are worded apart, and cannot be joined.
    const isSameRole = !seat?.gm === !this.seen.seat?.gm;
    this.#setClock(now);
    this.#numbers = { table: number, seat: seatNumber };
    this.#heldForSeat = [];
    this.#change({
      status: { is: 'live' },
      table,
      seat,
      device,
      gallery,
      feed: isSameRole ? rejoinFeed(this.seen.feed, feed) : feed,
    });
    this.#outbox.open((envelope, onAnswer) => this.socket.emit('command', envelope, onAnswer));
  }

  /** Counts a message, or asks for a new welcome if one went missing before it. */
  #follows(stream: 'table' | 'seat', number: number): boolean {
    // One that the last welcome already had can still be on its way.
    if (!this.#numbers || number <= this.#numbers[stream]) return false;
    if (number === ++this.#numbers[stream]) return true;
    this.#numbers = null;
    this.socket.emit('resync');
    return false;
  }

  #seat(number: number, goesWith: number, patches: Patch[], feed: FeedEntry[] = []): void {
    if (!this.#follows('seat', number)) return;
    this.#heldForSeat.push(...patches);
    const seat = goesWith === this.#numbers?.table ? this.#patchedSeat() : this.seen.seat;
    if (seat !== this.seen.seat || feed.length > 0)
      this.#change({ seat, feed: extendFeed(this.seen.feed, feed) });
    if (feed.length > 0) this.#listeners.news?.({ feed });
  }

  #gallery(news: GalleryNews): void {
    const remarks = [...(this.seen.gallery?.remarks ?? []), ...news.remarks].slice(-MOST_REMARKS);
    this.#change({ gallery: { ...news, remarks } });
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
    clearTimeout(this.#silence);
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
