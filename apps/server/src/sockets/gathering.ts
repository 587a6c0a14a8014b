import {
  runs,
  seatViewer,
  type Audience,
  type Decision,
  type RuleSet,
  type TableState,
} from '@dodeca/engine';
import { sameJson, type Drag, type Presence, type Signal, type TableView } from '@dodeca/protocol';
import { identify } from '../tables/admission.ts';
import type { StoredTable } from '../tables/loading.ts';
import {
  audienceFor,
  seatRoomOf,
  sendAway,
  type Guest,
  type SeatRoom,
  type Sockets,
} from './guest.ts';
import { dragForParty, roomsForSignal } from './relays.ts';
import { AudienceStream, SeatStream } from './streams.ts';

const streamsOf = ({ rules, state, feed }: StoredTable): Record<Audience, AudienceStream> => ({
  gm: new AudienceStream(rules, 'gm', state, feed.gm),
  party: new AudienceStream(rules, 'party', state, feed.party),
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
  #state: TableState;
  #presence: Presence = { seats: [], spectators: 0 };

  constructor(io: Sockets, table: string, stored: StoredTable, now: () => number) {
    this.#io = io;
    this.#now = now;
    this.#table = table;
    this.#rules = stored.rules;
    this.#state = stored.state;
    this.#audiences = streamsOf(stored);
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0;
  }

  view(audience: Audience): TableView {
    return this.#audiences[audience].whole;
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
      socket.emit('knocking', { name: this.#state.room.name });
      return;
    }
    this.#countHeads();
    const audience = audienceFor(guest);
    const { number, whole, feed } = this.#audiences[audience];
    const own = seatRoomOf(guest);
    const seat = own && this.#seatStream(own, guest);
    void socket.join(this.#named(own ? [audience, own.room] : ['spectators']));
    const seatNumber = seat?.number ?? 0;
    socket.emit('welcome', {
      number,
      table: whole,
      seatNumber,
      seat: seat?.view ?? null,
      feed,
      now: this.#now(),
    });
    socket.emit('presence', this.#presence);
  }

  /** Tells each audience what the stored decisions changed for it. */
  show(state: TableState, decisions: Decision[]): void {
    // Whoever has lost their place goes before the news is out.
    const admitted = state.room === this.#state.room ? [] : this.#checkKeys(state);
    this.#state = state;
    const [gm, party] = (['gm', 'party'] as const).map((audience) =>
      this.#audiences[audience].advance(
        state,
        decisions.flatMap(({ feed }) => feed[audience]),
      ),
    );
    for (const [room, seat] of this.#seats) {
      const patches = seat.advance(state);
      if (patches.length === 0) continue;
      this.#to(room).emit('seat', seat.number, this.#audiences[seat.audience].number, patches);
    }
    if (party) this.#to('party').emit('update', ...party);
    if (gm) this.#to('gm').emit('update', ...gm);
    if (party) this.#to('spectators').emit('update', ...party);
    for (const guest of admitted) this.welcome(guest);
  }

  /** After the table was read again from the store. */
  startOver(stored: StoredTable): void {
    this.#checkKeys(stored.state);
    this.#state = stored.state;
    this.#audiences = streamsOf(stored);
    this.#seats.clear();
    for (const guest of this.#guests) this.welcome(guest);
  }

  drag({ socket, member, onlooker }: Guest, drag: Drag): void {
    const creature = this.#state.game.creatures[drag.creature];
    if (member.is !== 'seated' || onlooker || !creature || !runs(member.seat, creature)) return;
    const send = (rooms: string[], message: Drag | null): void => {
      const others = socket.to(this.#named(rooms));
      // The end of a drag must arrive, or the token would hang where it was last seen.
      if (message) (message.at ? others.volatile : others).emit('drag', message);
    };
    send(['gm'], drag);
    send(['party', 'spectators'], dragForParty(this.#rules, this.#state, drag));
  }

  signal({ socket, member, onlooker }: Guest, signal: Signal): void {
    if (member.is !== 'seated' || onlooker) return;
    const rooms = roomsForSignal(this.#state, member.seat, signal);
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
    const rooms = new Set([...this.#guests].map((guest) => seatRoomOf(guest)?.room));
    for (const room of this.#seats.keys()) if (!rooms.has(room)) this.#seats.delete(room);
    const spectators = members.filter(({ is }) => is === 'spectator').length;
    const presence = { seats: [...seats].sort(), spectators };
    if (sameJson(presence, this.#presence)) return;
    this.#presence = presence;
    this.#to('gm', 'party', 'spectators').emit('presence', presence);
  }

  #seatStream({ seat, room }: SeatRoom, guest: Guest): SeatStream {
    const project = seatViewer(this.#rules, seat, { notes: !guest.onlooker });
    const stream =
      this.#seats.get(room) ?? new SeatStream(project, audienceFor(guest), this.#state);
    this.#seats.set(room, stream);
    return stream;
  }

  #named(rooms: string[]): string[] {
    return rooms.map((room) => `${this.#table}/${room}`);
  }

  #to(...rooms: string[]): ReturnType<Sockets['to']> {
    return this.#io.to(this.#named(rooms));
  }
}
