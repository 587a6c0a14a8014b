import { setTimeout as sleep } from 'node:timers/promises';
import { TableClient } from '@dodeca/client';
import { crazyDungeon } from '@dodeca/crazy-dungeon';
import { gmSceneId, sceneOf } from '@dodeca/engine';
import { rectangle } from '@dodeca/maps';
import { type Answer, type CreatureId, LIMITS, type Pass } from '@dodeca/protocol';
import { snapshotEvery } from '@dodeca/server';
import { CLIENTS, type Contender, type Mover, startOf, times, TOKENS } from '../load/workload.ts';
import { served } from '../served.ts';
import { keyOf, Sitting } from '../sitting.ts';

export interface Furnishing {
  scenes?: number;
  /** The log is made this long with moves. */
  commits?: number;
}

export interface Furnished {
  sitting: Sitting;
  /** Each client's token: a monster for the GM, and a hero for each player. */
  tokens: CreatureId[];
}

/** Adds an open hall with no fog, and gives its id. */
function addHall(sitting: Sitting): string {
  sitting.send({ type: 'new-scene', name: 'Hall', size: { width: 40, height: 40 } });
  const scene = gmSceneId(sitting.state);
  sitting.send({ type: 'set-scene', scene, fog: 'none' });
  sitting.send({ type: 'paint', scene, paint: 'floor', shapes: [rectangle([1, 1], [39, 39])] });
  return scene;
}

function addGoblins(sitting: Sitting, count: number): void {
  for (let left = count; left > 0; left -= LIMITS.placedAtOnce) {
    sitting.send({ type: 'place', monster: 'goblin', count: Math.min(left, LIMITS.placedAtOnce) });
  }
}

/** A GM and six players, with 200 tokens in each scene. The snapshot is as old as it is on average. */
export function furnish({ scenes = 1, commits = 0 }: Furnishing = {}): Furnished {
  const sitting = new Sitting(CLIENTS - 1);
  for (let other = 1; other < scenes; other++) {
    addHall(sitting);
    addGoblins(sitting, TOKENS);
  }
  const scene = addHall(sitting);
  sitting.send({ type: 'bring-party', scene });
  addGoblins(sitting, 1);
  for (let seat = 1; seat < CLIENTS; seat++)
    sitting.send({ type: 'add-hero', hero: crazyDungeon.heroes[seat % 4]?.id ?? '' }, seat);
  const tokens = Object.keys(sceneOf(sitting.state.game).tokens);
  addGoblins(sitting, TOKENS - CLIENTS);
  const others = Object.keys(sceneOf(sitting.state.game).tokens).filter(
    (id) => !tokens.includes(id),
  );
  sitting.send({
    type: 'move-group',
    moves: [...tokens, ...others].map((creature, index) => ({ creature, to: startOf(index) })),
  });

  sitting.takeSnapshot();
  const lastSnapshot = commits - snapshotEvery(sitting.state) / 2;
  for (let count = 0; sitting.commits.length < commits; count++) {
    const client = count % CLIENTS;
    sitting.send(
      { type: 'move', creature: tokens[client] ?? '', to: [10 + ((count + 1) % 20), 10 + client] },
      client,
    );
    if (sitting.commits.length === lastSnapshot) sitting.takeSnapshot();
  }
  return { sitting, tokens };
}

export const tableId = (table: number): string => `table-${table}`;

/** The client that the web app uses, once it has its view and has gone over to a WebSocket. */
export async function connect(
  origin: string,
  pass: Pass,
  change?: () => void,
): Promise<TableClient> {
  const client = new TableClient(origin, pass, { change });
  while (
    client.seen.status.is !== 'live' ||
    client.socket.io.engine.transport.name !== 'websocket'
  ) {
    if (client.seen.status.is === 'ended') throw new Error(client.seen.status.farewell.reason);
    await sleep(5);
  }
  return client;
}

export function mustBeAccepted(answer: Answer): void {
  if (!answer.ok) throw new Error(`Refused: ${answer.reason}`);
}

export const dodeca = ({ sitting, tokens }: Furnished, flags: string[] = []): Contender => ({
  name: 'Dodeca',
  serve: (tables, work) =>
    served(
      async (store) => {
        for (let table = 0; table < tables; table++) await sitting.storeAs(tableId(table), store);
      },
      work,
      flags,
    ),
  seat: (origin, table, heard) =>
    Promise.all(
      times(CLIENTS, async (index): Promise<Mover> => {
        const client = await connect(origin, { table: tableId(table), key: keyOf(index) }, () =>
          heard(index),
        );
        const creature = tokens[index] ?? '';
        return {
          move: (column) =>
            void client
              .send({ type: 'move', creature, to: [column, 10 + index] })
              .then(mustBeAccepted),
          columnOf: (other) => client.seen.table?.tokens[tokens[other] ?? '']?.[0],
          close: () => client.close(),
        };
      }),
    ),
});
