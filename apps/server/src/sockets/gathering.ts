import { type Audience, AUDIENCES, type RuleSet, runs, type TableState } from '@dodeca/engine';
import {
  type Drag,
  type Farewell,
  type FeedEntry,
  type GalleryNews,
  type Presence,
  sameJson,
  type Signal,
  type TableView,
} from '@dodeca/protocol';
import { identify } from '../tables/admission.ts';
import { heardOn } from '../tables/feed.ts';
import type { Advance, Standing, StoredTable } from '../tables/loading.ts';
import { channelsOf, ownChannels, type Reader } from '../tables/reader.ts';
import { Gallery } from './gallery.ts';
import { type Guest, seatRoomOf, sendAway, type Sockets } from './guest.ts';
import { dragForParty, roomsForSignal } from './relays.ts';
import { AudienceStream, SeatStream } from './streams.ts';

const streamsOf = ({ rules, state }: StoredTable): Record<Audience, AudienceStream> => ({
  gm: new AudienceStream(rules, 'gm', state),
  party: new AudienceStream(rules, 'party', state),
});

/** Everyone who is connected to one table, and what each of them is sent. */
export class Gathering {
  readonly #io: Sockets;
  readonly #table: string;
  readonly #now: () => number;
  readonly #rules: RuleSet;
  readonly #guests = new Set<Guest>();
  /** By their rooms. */
  readonly #seats = new Map<string, SeatStream>();
  #audiences: Record<Audience, AudienceStream>;
  #live: Standing;
  #gallery: Gallery;
  #presence: Presence = { seats: [], spectators: 0 };

  constructor(io: Sockets, table: string, stored: StoredTable, now: () => number) {
    this.#io = io;
    this.#now = now;
    this.#table = table;
    this.#rules = stored.rules;
    this.#live = stored;
    this.#audiences = streamsOf(stored);
    this.#gallery = this.#galleryOf(stored);
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0;
  }

  view(reader: Reader): TableView {
    return this.#streamFor(reader).whole;
  }

  /** The table as far as a reader may know it. */
  standingFor({ seat }: Reader): Standing {
    return seat === null ? this.#gallery : this.#live;
  }

  join(guest: Guest): void {
    this.#guests.add(guest);
    guest.socket.once('disconnect', () => {
      this.#guests.delete(guest);
      this.#countHeads();
    });
    this.welcome(guest);
  }

  /** Sends the whole view. It is synchronous, so no update can slip in before or be missed. */
  welcome(guest: Guest): void {
    const { socket, member } = guest;
    if (member.is === 'knocking') {
      socket.emit('knocking', { name: this.#live.state.room.name });
      return;
    }
    this.#countHeads();
    const { reader } = guest;
    const { number, whole } = this.#streamFor(reader);
    const own = seatRoomOf(reader);
    const seat = own ? this.#seatStream(own, reader) : null;
    const hearsGallery = !own || reader.audience === 'gm';
    void socket.join(this.#named(own ? [reader.audience, own] : ['spectators']));
    socket.emit('welcome', {
      number,
      table: whole,
      seatNumber: seat?.number ?? 0,
      seat: seat?.view ?? null,
      feed: this.standingFor(reader).recent.page(channelsOf(reader)),
      gallery: hearsGallery ? this.#galleryNews(this.#live.recent.page(['gallery']).entries) : null,
      now: this.#now(),
    });
    socket.emit('presence', this.#presence);
  }

  /** Tells each audience what some stored decisions changed for it. */
  show(advance: Advance): void {
    const { state, head, filed } = advance;
    const { state: was, recent } = this.#live;
    // Whoever has lost their place goes before the news is out.
    const admitted =
      state.room.seats === was.room.seats && state.room.links === was.room.links
        ? []
        : this.#checkKeys(state);
    this.#live = { state, head, recent };
    recent.add(filed);
    const [gm, party] = AUDIENCES.map((audience) =>
      this.#audiences[audience].advance(state, heardOn(filed, [audience])),
    );
    for (const [room, seat] of this.#seats) {
      const [patches, feed] = [seat.advance(state), heardOn(filed, ownChannels(seat.reader))];
      if (patches.length + feed.length === 0) continue;
      const message = [
        ++seat.number,
        this.#audiences[seat.reader.audience].number,
        patches,
      ] as const;
      if (feed.length > 0) this.#to(room).emit('seat', ...message, feed);
      else this.#to(room).emit('seat', ...message);
    }
    if (party) this.#to('party').emit('update', ...party);
    if (gm) this.#to('gm').emit('update', ...gm);
    this.#gallery.add(advance);
    const remarks = heardOn(filed, ['gallery']);
    if (remarks.length > 0 || state.room.gallery !== was.room.gallery) {
      this.#to('gm', 'spectators').emit('gallery', this.#galleryNews(remarks));
    }
    for (const guest of admitted) this.welcome(guest);
  }

  /** With no farewell, they come back by themselves. */
  disperse(farewell: Farewell | null): void {
    for (const { socket } of [...this.#guests]) {
      if (farewell) sendAway(socket, farewell);
      else socket.disconnect();
    }
  }

  close(): void {
    this.#gallery.close();
  }

  /** After the table was read again from the store. */
  startOver(stored: StoredTable): void {
    this.#checkKeys(stored.state);
    this.#live = stored;
    this.#gallery.close();
    this.#gallery = this.#galleryOf(stored);
    this.#audiences = streamsOf(stored);
    this.#seats.clear();
    for (const guest of this.#guests) this.welcome(guest);
  }

  drag({ socket, member, reader: { onlooker } }: Guest, drag: Drag): void {
    const creature = this.#live.state.game.creatures[drag.creature];
    if (member.is !== 'seated' || onlooker || !creature || !runs(member.seat, creature)) return;
    const send = (rooms: string[], message: Drag | null): void => {
      const others = socket.to(this.#named(rooms));
      // The end of a drag must arrive, or the token would hang where it was last seen.
      if (message) (message.at ? others.volatile : others).emit('drag', message);
    };
    send(['gm'], drag);
    send(this.#withSpectators(['party']), dragForParty(this.#rules, this.#live.state, drag));
  }

  signal({ socket, member, reader: { onlooker } }: Guest, signal: Signal): void {
    if (member.is !== 'seated' || onlooker) return;
    const rooms = this.#withSpectators(roomsForSignal(this.#live.state, member.seat, signal));
    if (rooms.length > 0) socket.to(this.#named(rooms)).emit('signal', signal, member.seat.id);
  }

  /** Sends away those whose key no longer works, and gives those who have just been let in. */
  #checkKeys({ room }: TableState): Guest[] {
    return [...this.#guests].filter((guest) => {
      const was = guest.member;
      const visitor = identify(room, guest.key, was);
      if (visitor.is === 'barred') sendAway(guest.socket, visitor);
      else guest.member = visitor;
      return was.is === 'knocking' && visitor.is === 'seated';
    });
  }

  #countHeads(): void {
    const members = [...this.#guests].map(({ member }) => member);
    const seats = new Set(members.flatMap((each) => (each.is === 'seated' ? each.seat.id : [])));
    const rooms = new Set([...this.#guests].map(({ reader }) => seatRoomOf(reader)));
    if (!rooms.has(null)) this.#gallery.rest();
    for (const room of this.#seats.keys()) if (!rooms.has(room)) this.#seats.delete(room);
    const spectators = members.filter(({ is }) => is === 'spectator').length;
    const presence = { seats: [...seats].sort(), spectators };
    if (sameJson(presence, this.#presence)) return;
    this.#presence = presence;
    this.#to('gm', 'party', 'spectators').emit('presence', presence);
  }

  #seatStream(room: string, reader: Reader): SeatStream {
    const stream = this.#seats.get(room) ?? new SeatStream(this.#rules, reader, this.#live.state);
    this.#seats.set(room, stream);
    return stream;
  }

  #streamFor({ audience, seat }: Reader): AudienceStream {
    return seat === null ? this.#gallery.stream : this.#audiences[audience];
  }

  #galleryOf(stored: StoredTable): Gallery {
    return new Gallery(stored, this.#now, (update) =>
      this.#to('spectators').emit('update', ...update),
    );
  }

  #galleryNews(remarks: FeedEntry[]): GalleryNews {
    const { chat, delay } = this.#live.state.room.gallery;
    return { chat, delay, remarks: chat === 'off' ? [] : remarks };
  }

  /** What is never stored cannot be delayed, so delayed spectators do without it. */
  #withSpectators(rooms: string[]): string[] {
    return rooms.includes('party') && this.#gallery.isLive ? [...rooms, 'spectators'] : rooms;
  }

  #named(rooms: string[]): string[] {
    return rooms.map((room) => `${this.#table}/${room}`);
  }

  #to(...rooms: string[]): ReturnType<Sockets['to']> {
    return this.#io.to(this.#named(rooms));
  }
}
