import { setTimeout as sleep } from 'node:timers/promises';
import { Api, type TableClient } from '@dodeca/client';
import type { Command, Pass, SeatView, TableView } from '@dodeca/protocol';
import { CLIENTS } from '../load/workload.ts';
import type { ServerProcess } from '../processes.ts';
import { bodyOf, connect, mustBeAccepted } from './connection.ts';

export const GM = 0;

/** Commands, each with the seat that sends it. It may look at the table between two. */
export type Script = Iterable<readonly [seat: number, command: Command]>;

type Passes = [gm: Pass, ...players: Pass[]];

/** A GM and six players. They use nothing but the protocol, so they can play on any build. */
export class BotTable {
  /** How many the GM has been sent. */
  updates = 0;
  readonly passes: Passes;
  #clients: TableClient[] = [];
  #onGmChange: (() => void) | null = null;

  constructor(passes: Passes) {
    this.passes = passes;
  }

  /** A new table, with everyone connected. */
  static async create({ origin, hostKey }: ServerProcess): Promise<BotTable> {
    const api = new Api(origin);
    const pass = await bodyOf(api.createTable(hostKey, { name: 'Bench', rules: 'crazy-dungeon' }));
    const gm = await connect(origin, pass);
    const code = gm.seen.seat?.gm?.links.player ?? '';
    gm.close();
    const passes: Passes = [pass];
    while (passes.length < CLIENTS)
      passes.push(await bodyOf(api.takeSeat(pass.table, code, `Player ${passes.length}`)));
    return new BotTable(passes).connect(origin);
  }

  /** As the GM sees it. */
  get view(): TableView {
    const { table } = this.#client(GM).seen;
    if (!table) throw new Error('The GM has no view.');
    return table;
  }

  get gmSeat(): SeatView | null {
    return this.#client(GM).seen.seat;
  }

  /** The seat that runs a creature. */
  seatOf(creature: string): number {
    const owner = this.view.creatures[creature]?.owner;
    return owner ? this.#clients.findIndex(({ seen }) => seen.seat?.id === owner) : GM;
  }

  async connect(origin: string): Promise<this> {
    this.#clients = await Promise.all(
      this.passes.map((pass, seat) =>
        connect(origin, pass, seat === GM ? (): void => this.#onGmChange?.() : undefined),
      ),
    );
    this.#client(GM).socket.on('update', () => this.updates++);
    return this;
  }

  close(): void {
    for (const client of this.#clients.splice(0)) client.close();
  }

  /** Ends once the command is answered and the GM has seen it. A seat that is past its rate waits. */
  async send(seat: number, command: Command): Promise<void> {
    const gm = this.#client(GM);
    const before = gm.seen;
    let answer = await this.#client(seat).send(command);
    while (!answer.ok && answer.code === 'too-fast') {
      await sleep(250);
      answer = await this.#client(seat).send(command);
    }
    mustBeAccepted(answer);
    const isSeen = (): boolean =>
      (['table', 'seat', 'feed'] as const).some((part) => gm.seen[part] !== before[part]);
    // A player's answer can overtake the GM's update.
    while (seat !== GM && !isSeen())
      await new Promise<void>((resolve) => (this.#onGmChange = resolve));
  }

  /** Sends one command at a time, and says how many there were. */
  async play(script: Script): Promise<number> {
    let commands = 0;
    for (const [seat, command] of script) {
      await this.send(seat, command);
      commands++;
    }
    return commands;
  }

  /** The players' connections. */
  get players(): TableClient[] {
    return this.#clients.slice(1);
  }

  #client(seat: number): TableClient {
    const client = this.#clients[seat];
    if (!client) throw new Error(`Nobody is connected in seat ${seat}.`);
    return client;
  }
}
