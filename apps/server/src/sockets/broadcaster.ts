import {
  type Audience,
  AUDIENCES,
  type Passage,
  type RuleSet,
  type Shown,
  type TableState,
} from '@dodeca/engine';
import type { Farewell, FeedEntry, GalleryNews, TableView } from '@dodeca/protocol';
import type { Bulletin } from '../nodes/nodes.ts';
import { accountOf, identify, type Member } from '../tables/admission.ts';
import type { Run } from '../tables/batch.ts';
import { heardOn } from '../tables/feed.ts';
import type { StoredTable, TableAt } from '../tables/loading.ts';
import type { Running } from '../tables/services.ts';
import type { Advance } from '../tables/stored-log.ts';
import {
  channelsOf,
  NOT_AS,
  ownChannels,
  type Viewpoint,
  viewpointOf,
} from '../tables/viewpoint.ts';
import { PresenceTracker } from './presence.ts';
import { isPassing, type Relay, sendRelay } from './relays.ts';
import { SpectatorStream } from './spectator-stream.ts';
import { AudienceStream, SeatStream } from './streams.ts';
import { seatRoomOf, sendAway, type Sockets, type Subscriber } from './subscriber.ts';

const CLOCK_STEP_MS = 2000;
const clockAhead = (): number => Date.now() - performance.now();

/** Everyone who is connected to one table at this node, and what each of them is sent. */
export class Broadcaster {
  readonly #io: Sockets;
  readonly #table: string;
  readonly #services: Running;
  readonly #rules: RuleSet;
  readonly #subscribers = new Set<Subscriber>();
  /** What undoes `#letIn`, for each subscriber who is in. */
  readonly #waysOut = new Map<Subscriber, () => void>();
  /** By their rooms, with the number of connections in each. */
  readonly #seats = new Map<string, { stream: SeatStream; connections: number }>();
  readonly #audiences: Record<Audience, AudienceStream>;
  readonly #spectators: SpectatorStream;
  readonly #presence: PresenceTracker;
  #live: TableAt;
  /** Of the wall clock over the steady one, as everyone here last heard it. */
  #clockAhead = clockAhead();

  constructor(io: Sockets, table: string, stored: StoredTable, services: Running) {
    const { rules, state, head, recent } = stored;
    const { nodes, env } = services;
    this.#io = io;
    this.#table = table;
    this.#services = services;
    this.#rules = rules;
    this.#live = { state, head, recent };
    this.#audiences = {
      gm: new AudienceStream(rules, 'gm', state),
      party: new AudienceStream(rules, 'party', state),
    };
    this.#spectators = new SpectatorStream(io, stored, env.now());
    this.#presence = new PresenceTracker(
      (presence) => {
        this.#to(...AUDIENCES).emit('presence', presence);
        this.#spectators.fanOut.send((to) => to.emit('presence', presence));
      },
      nodes && ((bulletin) => nodes.tell(table, bulletin)),
    );
  }

  get isIdle(): boolean {
    return this.#subscribers.size === 0 && !this.#spectators.isBehind;
  }

  view(viewpoint: Viewpoint): TableView {
    return this.#streamFor(viewpoint).whole;
  }

  /** The table as far as a reader may know it. */
  tableFor({ seat }: Viewpoint): TableAt {
    return seat === null ? this.#spectators : this.#live;
  }

  hasRoomFor(member: Member): boolean {
    const { connectionsPerSeat, spectatorsPerTable } = this.#services.guards.limits;
    if (member.is === 'spectator') return this.#presence.spectators < spectatorsPerTable;
    const own = [...this.#subscribers].filter(
      (subscriber) =>
        subscriber.member.is !== 'spectator' && accountOf(subscriber.member) === accountOf(member),
    );
    return own.length < connectionsPerSeat;
  }

  join(subscriber: Subscriber): void {
    const { socket, member } = subscriber;
    this.#subscribers.add(subscriber);
    socket.once('disconnect', () => {
      this.#subscribers.delete(subscriber);
      this.#waysOut.get(subscriber)?.();
    });
    if (member.is === 'knocking') this.welcome(subscriber);
    else this.#letIn(subscriber);
  }

  /** Sends the whole view. It is synchronous, so no update can slip in before or be missed. */
  welcome({ socket, member, viewpoint }: Subscriber): void {
    if (member.is === 'knocking') {
      const { seat, device } = member;
      const claim =
        device.status === 'claiming' ? { name: seat.name, device: device.id } : undefined;
      socket.emit('knocking', { name: this.#live.state.room.name, claim });
      return;
    }
    const { number, whole } = this.#streamFor(viewpoint);
    const seat = this.#seats.get(seatRoomOf(viewpoint) ?? '')?.stream;
    const hearsGallery = !seat || viewpoint.audience === 'gm';
    socket.emit('welcome', {
      number,
      table: whole,
      seatNumber: seat?.number ?? 0,
      seat: seat?.viewer.view ?? null,
      device: member.is === 'seated' ? member.device.id : null,
      feed: this.tableFor(viewpoint).recent.page(channelsOf(viewpoint)),
      gallery: hearsGallery ? this.#galleryNews(this.#live.recent.page(['gallery']).entries) : null,
      now: this.#services.env.now(),
    });
    socket.emit('presence', this.#presence.presence);
  }

  /** Tells each audience what some stored decisions changed for it, and gives that for each of them. */
  show({ state, head, at, filed, changes, commits }: Run): Passage[] {
    const { state: was, recent } = this.#live;
    // Whoever has lost their place goes before the news is out.
    const admitted =
      state.room.seats === was.room.seats && state.room.links === was.room.links
        ? []
        : this.#checkKeys(state);
    this.#live = { state, head, recent };
    recent.add(filed);
    this.#tellIfClockWasSet();
    const passages = commits.map((commit, index) =>
      this.#step(commits[index - 1]?.state ?? was, commit),
    );
    const [gm, party] = AUDIENCES.map((audience) =>
      this.#audiences[audience].update(heardOn(filed, [audience])),
    );
    for (const [room, { stream }] of this.#seats) {
      const [patches, feed] = [
        stream.viewer.step(state, changes),
        heardOn(filed, ownChannels(stream.viewpoint)),
      ];
      if (patches.length + feed.length === 0) continue;
      const message = [
        ++stream.number,
        this.#audiences[stream.viewpoint.audience].number,
        patches,
      ] as const;
      if (feed.length > 0) this.#to(room).emit('seat', ...message, feed);
      else this.#to(room).emit('seat', ...message);
    }
    if (party) this.#to('party').emit('update', ...party);
    if (gm) this.#to('gm').emit('update', ...gm);
    this.#spectators.add({ state, head, at, filed });
    const remarks = heardOn(filed, ['gallery']);
    if (remarks.length > 0 || state.room.gallery !== was.room.gallery) {
      const news = this.#galleryNews(remarks);
      this.#to('gm').emit('gallery', news);
      this.#spectators.fanOut.send((to) => to.emit('gallery', news));
    }
    for (const subscriber of admitted) this.#letIn(subscriber);
    return passages;
  }

  /** From a subscriber here, or with none, from another node. */
  relay(relay: Relay, from?: Subscriber): void {
    const { fanOut, isLive } = this.#spectators;
    sendRelay(this.#to(...relay.to).except(from?.socket.id ?? []), relay);
    // What is never stored cannot be delayed, so delayed spectators do without it. So does a crowd, for its cost.
    if (relay.to.includes('party') && isLive && !(fanOut.isLarge && isPassing(relay)))
      fanOut.send((to) => sendRelay(to, relay));
    if (from) this.#services.nodes?.tell(this.#table, { kind: 'relay', relay });
  }

  hearOfPresence(bulletin: Extract<Bulletin, { kind: 'presence' }>): void {
    this.#presence.hear(bulletin);
  }

  /** With no farewell, they come back by themselves. */
  disperse(farewell: Farewell | null): void {
    for (const { socket } of [...this.#subscribers]) {
      if (farewell) sendAway(socket, farewell);
      else socket.disconnect();
    }
  }

  close(): void {
    this.#spectators.close();
    this.#presence.close();
  }

  #step(before: TableState, { at, events, state, changes, filed }: Advance): Passage {
    const shownTo = (audience: Audience): Shown => ({
      feed: heardOn(filed, [audience]),
      ...this.#audiences[audience].step(state, changes),
    });
    return {
      at,
      events,
      before,
      after: state,
      shown: { gm: shownTo('gm'), party: shownTo('party') },
    };
  }

  /** Deadlines are written by the wall clock, and counted down by each client. */
  #tellIfClockWasSet(): void {
    if (Math.abs(clockAhead() - this.#clockAhead) < CLOCK_STEP_MS) return;
    this.#clockAhead = clockAhead();
    const now = this.#services.env.now();
    this.#to(...AUDIENCES).emit('clock', now);
    this.#spectators.fanOut.send((to) => to.emit('clock', now));
  }

  #letIn(subscriber: Subscriber): void {
    const { socket, member, viewpoint } = subscriber;
    const [room, seat] = [seatRoomOf(viewpoint), member.is === 'spectator' ? null : member.seat.id];
    this.#presence.count(seat, 1);
    if (room === null) this.#spectators.fanOut.ids.add(socket.id);
    else {
      const own = this.#seats.get(room) ?? {
        stream: new SeatStream(this.#rules, viewpoint, this.#live.state),
        connections: 0,
      };
      own.connections++;
      this.#seats.set(room, own);
    }
    const rooms = room === null ? [] : this.#named([viewpoint.audience, room]);
    void socket.join(rooms);
    this.#waysOut.set(subscriber, () => {
      this.#waysOut.delete(subscriber);
      for (const each of rooms) void socket.leave(each);
      this.#spectators.fanOut.ids.delete(socket.id);
      const own = this.#seats.get(room ?? '');
      if (own && --own.connections === 0) this.#seats.delete(room ?? '');
      this.#presence.count(seat, -1);
    });
    this.welcome(subscriber);
  }

  /** Sends away those whose key no longer works, and gives those to be let in: newly, or in a new role. */
  #checkKeys({ room }: TableState): Subscriber[] {
    return [...this.#subscribers].filter((subscriber) => {
      const member = identify(room, subscriber.key, subscriber.member);
      const viewpoint = member.is === 'barred' ? null : viewpointOf(room, member, subscriber.as);
      if (member.is === 'barred' || !viewpoint) {
        sendAway(
          subscriber.socket,
          member.is === 'barred' ? member : { code: 'no-seat', reason: NOT_AS },
        );
        return false;
      }
      const isNew =
        member.is !== subscriber.member.is || viewpoint.audience !== subscriber.viewpoint.audience;
      if (isNew) this.#waysOut.get(subscriber)?.();
      Object.assign(subscriber, { member, viewpoint });
      return isNew;
    });
  }

  #streamFor({ audience, seat }: Viewpoint): AudienceStream {
    return seat === null ? this.#spectators.stream : this.#audiences[audience];
  }

  #galleryNews(remarks: FeedEntry[]): GalleryNews {
    const { chat, delay } = this.#live.state.room.gallery;
    return { chat, delay, remarks: chat === 'off' ? [] : remarks };
  }

  #named(rooms: string[]): string[] {
    return rooms.map((room) => `${this.#table}/${room}`);
  }

  #to(...rooms: string[]): ReturnType<Sockets['to']> {
    return this.#io.to(this.#named(rooms));
  }
}
