import { commitOf, hashKey, realChance } from '@dodeca/server';
import { crazyDungeon } from '@dodeca/crazy-dungeon';
import {
  decide,
  gmSceneId,
  importScene,
  NO_TABLE,
  openTable,
  takeSeat,
  type Decision,
  type TableState,
} from '@dodeca/engine';
import type { Door } from '@dodeca/maps';
import type { Command, Refused, SeatId } from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import { labyrinth, type Scale } from './labyrinth.ts';

export const GM_KEY = 'bench-gm';

/** A table that is played straight through the engine, with four heroes and one player. */
export class Sitting {
  readonly decisions: Decision[] = [];
  readonly gm: SeatId;
  readonly player: SeatId;
  state: TableState = NO_TABLE;

  constructor() {
    this.#keep(openTable(crazyDungeon, 'Bench', hashKey(GM_KEY), realChance));
    this.#keep(
      takeSeat(
        crazyDungeon,
        this.state,
        { name: 'Ana', keyHash: hashKey('bench-player') },
        realChance,
      ),
    );
    [this.gm = '', this.player = ''] = Object.keys(this.state.room.seats);
    for (const { id } of crazyDungeon.heroes.slice(0, 4))
      this.send({ type: 'add-hero', hero: id }, this.player);
  }

  /** A dark scene with line of sight, every door open, and the party in it. */
  enter(scale: Scale): this {
    const { layout, cells } = labyrinth(scale);
    const doors = Object.fromEntries(
      Object.entries(layout.doors).map(([id, door]): [string, Door] => [
        id,
        { ...door, kind: 'door', open: true },
      ]),
    );
    this.#keep(
      importScene(
        crazyDungeon,
        this.state,
        { name: 'Labyrinth', layout: { ...layout, doors }, fog: 'sight', dark: true },
        realChance,
      ),
    );
    for (const at of cells.slice(0, scale.tokens - 4))
      this.send({ type: 'place', monster: 'goblin', count: 1, at });
    this.send({ type: 'bring-party', scene: gmSceneId(this.state) });
    return this;
  }

  send(command: Command, seat = this.gm): Decision {
    return this.#keep(decide(crazyDungeon, this.state, seat, command, realChance));
  }

  async storeAs(table: string, store: Store): Promise<void> {
    await store.append(
      table,
      0,
      this.decisions.map((decision) => commitOf(decision, null, { chance: realChance })),
    );
  }

  #keep(result: Decision | Refused): Decision {
    if (!result.ok) throw new Error(result.reason);
    this.state = result.state;
    if (this.decisions.length < 1000) this.decisions.push(result);
    return result;
  }
}
