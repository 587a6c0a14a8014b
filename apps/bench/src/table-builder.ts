import { crazyDungeon } from '@dodeca/crazy-dungeon';
import {
  decide,
  type Decision,
  CACHE_FORMAT,
  EMPTY_TABLE,
  openTable,
  type TableState,
  takeSeat,
  perform,
} from '@dodeca/engine';
import type { Command, Refused, SeatId } from '@dodeca/protocol';
import { commitOf, hashKey, realEnvironment } from '@dodeca/server';
import type { NewCommit, Snapshot, Store } from '@dodeca/store';

/** The GM's is the first. */
export const keyOf = (seat: number): string => `bench-${seat}`;
export const GM_KEY = keyOf(0);

/** A table that is played straight through the engine, to be timed or stored. */
export class TableBuilder {
  readonly commits: NewCommit[] = [];
  /** The GM's first. */
  readonly seats: SeatId[];
  state: TableState = EMPTY_TABLE;
  #snapshot: Snapshot | null = null;

  constructor(players = 1) {
    this.keep(openTable(crazyDungeon, 'Bench', { keyHash: hashKey(GM_KEY) }, realEnvironment));
    for (let seat = 1; seat <= players; seat++) {
      this.keep(
        perform(
          crazyDungeon,
          this.state,
          takeSeat({ name: `Player ${seat}`, keyHash: hashKey(keyOf(seat)) }),
          realEnvironment,
        ),
      );
    }
    this.seats = Object.keys(this.state.room.seats);
  }

  /** The four ready-made heroes, all the first player's. */
  withParty(): this {
    for (const { id } of crazyDungeon.heroes.slice(0, 4))
      this.send({ type: 'add-hero', hero: id }, 1);
    return this;
  }

  send(command: Command, seat = 0): Decision {
    return this.keep(
      decide(crazyDungeon, this.state, this.seats[seat] ?? '', command, realEnvironment),
    );
  }

  keep(result: Decision | Refused): Decision {
    if (!result.ok) throw new Error(result.reason);
    this.state = result.state;
    this.commits.push(commitOf(result, null, { env: realEnvironment, ruleSets: [crazyDungeon] }));
    return result;
  }

  takeSnapshot(): void {
    this.#snapshot = { head: this.commits.length, format: CACHE_FORMAT, state: this.state };
  }

  async storeAs(table: string, store: Store): Promise<void> {
    await store.append(table, 0, this.commits);
    if (this.#snapshot) await store.saveSnapshot(table, this.#snapshot);
  }
}
