import {
  type Audience,
  type Decision,
  isTokenShown,
  type RuleSet,
  runs,
  type TableState,
} from '@dodeca/engine';
import { type Drag, type Presence, sameJson, type SeatId, type TableView } from '@dodeca/protocol';
import { identify, type Member } from '../tables/admission.ts';
import type { StoredTable } from '../tables/loading.ts';
import { audienceOf, type Guest, sendAway, type Sockets } from './guest.ts';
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
  readonly #seats = new Map<SeatId, SeatStream>();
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
  welcome({ socket, member }: Guest): void {
    if (member.is === 'knocking') {
      socket.emit('knocking', { name: this.#state.room.name });
      return;
    }
    this.#countHeads();
    const audience = audienceOf(member);
    const { number, whole, feed } = this.#audiences[audience];
    const seat = member.is === 'seated' ? this.#seatStream(member.seat.id, audience) : null;
    void socket.join(this.#roomsOf(member));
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
    for (const [id, seat] of this.#seats) {
      const patches = seat.advance(state);
      if (patches.length === 0) continue;
      this.#to(`seat:${id}`).emit(
        'seat',
        seat.number,
        this.#audiences[seat.audience].number,
        patches,
      );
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

  /** A drag is never stored, and is seen only by those who see the token. */
  relay({ socket, member }: Guest, drag: Drag): void {
    const creature = this.#state.game.creatures[drag.creature];
    if (member.is !== 'seated' || !creature || !runs(member.seat, creature)) return;
    const seen = this.#state.game.mapShown && isTokenShown(creature, 'party');
    const others = socket.to(this.#named(seen ? ['gm', 'party', 'spectators'] : ['gm']));
    // The end of a drag must arrive, or the token would hang where it was last seen.
    (drag.at ? others.volatile : others).emit('drag', drag);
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
    for (const id of this.#seats.keys()) if (!seats.has(id)) this.#seats.delete(id);
    const spectators = members.filter(({ is }) => is === 'spectator').length;
    const presence = { seats: [...seats].sort(), spectators };
    if (sameJson(presence, this.#presence)) return;
    this.#presence = presence;
    this.#to('gm', 'party', 'spectators').emit('presence', presence);
  }

  #seatStream(id: SeatId, audience: Audience): SeatStream {
    const stream = this.#seats.get(id) ?? new SeatStream(this.#rules, id, audience, this.#state);
    this.#seats.set(id, stream);
    return stream;
  }

  #roomsOf(member: Member): string[] {
    return this.#named(
      member.is === 'spectator' ? ['spectators'] : [audienceOf(member), `seat:${member.seat.id}`],
    );
  }

  #named(rooms: string[]): string[] {
    return rooms.map((room) => `${this.#table}/${room}`);
  }

  #to(...rooms: string[]): ReturnType<Sockets['to']> {
    return this.#io.to(this.#named(rooms));
  }
}
