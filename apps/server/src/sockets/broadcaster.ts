import {
  AUDIENCES,
  type Listener,
  type Passage,
  type RuleSet,
  SPECTATORS,
  type TableState,
  type ViewStep,
  Watchers,
} from '@dodeca/engine';
import type { Farewell, FeedEntry, GalleryNews, Presence, TableView } from '@dodeca/protocol';
import type { Bulletin } from '../nodes/nodes.ts';
import { accountOf, identify, type Member } from '../tables/admission.ts';
import { feedsIn, heardOn } from '../tables/feed.ts';
import type { StoredTable, TableAt } from '../tables/loading.ts';
import type { Run } from '../tables/runs.ts';
import type { Running } from '../tables/services.ts';
import {
  channelsOf,
  listenerOf,
  NOT_AS,
  ownChannels,
  type Viewpoint,
  viewpointOf,
} from '../tables/viewpoint.ts';
import { PresenceTracker } from './presence.ts';
import { isPassing, type Relay, sendRelay } from './relays.ts';
import { SeatRooms } from './seat-rooms.ts';
import { SpectatorStream } from './spectator-stream.ts';
import { inOrder, UpdateStream } from './streams.ts';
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
  readonly #seats = new SeatRooms();
  readonly #watchers: Watchers;
  readonly #updates = { gm: new UpdateStream(), party: new UpdateStream() };
  readonly #spectators: SpectatorStream;
  readonly #presence: PresenceTracker;
  #live: TableAt;
  /** Of the wall clock over the steady one, as everyone here last heard it. */
  #clockAhead = clockAhead();

  constructor(
    io: Sockets,
    table: string,
    stored: StoredTable,
    services: Running,
    onPresence: (presence: Presence) => void,
  ) {
    const { rules, state, head, recent } = stored;
    const { nodes, env } = services;
    this.#io = io;
    this.#table = table;
    this.#services = services;
    this.#rules = rules;
    this.#live = { state, head, recent };
    this.#watchers = new Watchers(rules, state);
    this.#spectators = new SpectatorStream(io, stored, env.now());
    this.#presence = new PresenceTracker(
      (presence) => {
        this.#to(...AUDIENCES).emit('presence', presence);
        this.#spectators.fanOut.send((to) => to.emit('presence', presence));
        onPresence(presence);
      },
      nodes && ((bulletin) => nodes.tell(table, bulletin)),
    );
  }

  get isIdle(): boolean {
    return this.#subscribers.size === 0 && !this.#spectators.isBehind;
  }

  view(viewpoint: Viewpoint): TableView {
    const isSpectator = viewpoint.seat === null;
    return inOrder(
      isSpectator ? this.#spectators.view : this.#watchers.viewOf(listenerOf(viewpoint)),
    );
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
    const { stream: seat, updates } = this.#seats.get(seatRoomOf(viewpoint) ?? '') ?? {};
    const { number } = seat ? (updates ?? this.#updates[viewpoint.audience]) : this.#spectators;
    const hearsGallery = !seat || viewpoint.audience === 'gm';
    socket.emit('welcome', {
      number,
      table: this.view(viewpoint),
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
  show(run: Run): Passage[] {
    const { state, head, at, filed, commits } = run;
    const { state: was, recent } = this.#live;
    // Whoever has lost their place goes before the news is out.
    const admitted =
      state.room.seats === was.room.seats && state.room.links === was.room.links
        ? []
        : this.#checkKeys(state);
    this.#live = { state, head, recent };
    recent.add(filed);
    this.#tellIfClockWasSet();
    const passages = commits.map((commit, index): Passage => ({
      at: commit.at,
      events: commit.events,
      before: commits[index - 1]?.state ?? was,
      after: commit.state,
      shown: this.#watchers.step(commit.state, commit.changes),
      feedOf: feedsIn(commit.filed),
    }));
    this.#update(run, passages);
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
    // A GM who looks through a player's eyes may not have the page that a caret is in.
    const eyes = 'caret' in relay ? ['seat'] : ['seat', 'as'];
    const rooms = relay.to.flatMap((to) =>
      to === 'gm' || to === 'party' ? to : eyes.map((each) => `${each}:${to}`),
    );
    sendRelay(this.#to(...rooms).except(from?.socket.id ?? []), relay);
    // What is never stored cannot be delayed, so delayed spectators do without it. So does a crowd, for its cost.
    const isWatched = relay.to.includes('party') || relay.to.includes(SPECTATORS);
    if (isWatched && isLive && !(fanOut.isLarge && isPassing(relay)))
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

  /** A seat's message goes ahead of the update that it goes with. */
  #update({ state, filed, changes }: Run, passages: Passage[]): void {
    const feedOf = feedsIn(filed);
    const stepsOf = (listener: Listener): ViewStep[] =>
      passages.flatMap(({ shown }) => shown[listener] ?? shown.party ?? []);
    this.#seats.part(passages, filed, this.#updates.party);
    const [gm, party] = AUDIENCES.map((audience) =>
      this.#updates[audience].update(stepsOf(audience), feedOf(audience)),
    );
    for (const [room, { stream, updates }] of this.#seats) {
      const { viewpoint, viewer } = stream;
      const listener = listenerOf(viewpoint);
      const update = updates?.update(stepsOf(listener), feedOf(listener));
      const [patches, feed] = [viewer.step(state, changes), heardOn(filed, ownChannels(viewpoint))];
      if (patches.length + feed.length > 0) {
        const goesWith = (updates ?? this.#updates[viewpoint.audience]).number;
        const message = [++stream.number, goesWith, patches] as const;
        if (feed.length > 0) this.#to(room).emit('seat', ...message, feed);
        else this.#to(room).emit('seat', ...message);
      }
      if (update) this.#to(room).emit('update', ...update);
    }
    if (party)
      this.#to('party')
        .except(this.#named(this.#seats.apart))
        .emit('update', ...party);
    if (gm) this.#to('gm').emit('update', ...gm);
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
    else this.#seats.enter(room, this.#rules, viewpoint, this.#live.state);
    const rooms = room === null ? [] : this.#named([viewpoint.audience, room]);
    void socket.join(rooms);
    this.#waysOut.set(subscriber, () => {
      this.#waysOut.delete(subscriber);
      for (const each of rooms) void socket.leave(each);
      this.#spectators.fanOut.ids.delete(socket.id);
      this.#seats.leave(room ?? '');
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
