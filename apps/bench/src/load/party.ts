import type { Contender, Mover } from './workload.ts';

interface Flight {
  column: number;
  since: number;
  /** The clients that have yet to see it. */
  unseen: Set<number>;
  land(ms: number): void;
}

/** The clients of one table. A move is done when all of them have seen it. */
export class Party {
  #movers: Mover[] = [];
  readonly #flights = new Map<number, Flight>();

  static async seat(contender: Contender, origin: string, table: number): Promise<Party> {
    const party = new Party();
    party.#movers = await contender.seat(origin, table, (client) => party.#heard(client));
    return party;
  }

  isMoving(client: number): boolean {
    return this.#flights.has(client);
  }

  /** Gives how long it took, in ms. */
  move(client: number): Promise<number> {
    const mover = this.#movers[client];
    const column = 10 + (((mover?.columnOf(client) ?? 10) - 9) % 20);
    return new Promise((land) => {
      this.#flights.set(client, {
        column,
        since: performance.now(),
        unseen: new Set(this.#movers.keys()),
        land,
      });
      mover?.move(column);
    });
  }

  close(): void {
    for (const mover of this.#movers) mover.close();
  }

  #heard(client: number): void {
    for (const [owner, flight] of this.#flights) {
      if (this.#movers[client]?.columnOf(owner) !== flight.column) continue;
      flight.unseen.delete(client);
      if (flight.unseen.size > 0) continue;
      this.#flights.delete(owner);
      flight.land(performance.now() - flight.since);
    }
  }
}

export async function withParties<Result>(
  contender: Contender,
  origin: string,
  tables: number,
  work: (parties: Party[]) => Promise<Result>,
): Promise<Result> {
  const parties: Party[] = [];
  try {
    for (let table = 0; table < tables; table++)
      parties.push(await Party.seat(contender, origin, table));
    return await work(parties);
  } finally {
    for (const party of parties) party.close();
  }
}
