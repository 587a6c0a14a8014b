import { setImmediate as nextTurn } from 'node:timers/promises';
import { TableClient } from '@dodeca/client';
import { crazyDungeon } from '@dodeca/crazy-dungeon';
import type { Command, CreatureId } from '@dodeca/protocol';
import { connect, dodeca, mustBeAccepted, tableId } from '../contenders/dodeca.ts';
import { measured, type Run } from '../load/drive.ts';
import { CLIENTS, TABLES, times } from '../load/workload.ts';
import { keyOf, Sitting } from '../sitting.ts';
import type { Verdict } from '../verdict.ts';

const SECONDS = 15;

type Send = (client: TableClient, command: Command) => Promise<void>;

/** The next thing that the GM's table needs for a fight to go on, and who sends it. */
function nextMove([gm, ...players]: [TableClient, ...TableClient[]]): [TableClient, Command] {
  const { table, seat } = gm.seen;
  if (!table?.fight || !seat?.gm) return [gm, { type: 'start-fight' }];
  const { round, unready } = table.fight;
  const playerOf = (id: CreatureId): TableClient =>
    players.find(({ seen }) => seen.seat?.controls[id]) ?? gm;
  const [prompt] = seat.prompts;
  if (prompt)
    return [
      prompt.forGm ? gm : playerOf(prompt.creature),
      { type: 'answer', prompt: prompt.id, option: prompt.fallback },
    ];
  if (seat.gm.victor || round > 20) return [gm, { type: 'end-fight' }];
  const [first] = unready;
  if (!first) return [gm, { type: 'next', step: seat.gm.step }];
  const sender = playerOf(first);
  const creatures = sender === gm ? unready.filter((id) => playerOf(id) === gm) : [first];
  return [sender, { type: 'plan', round, creatures, targets: 'nearest' }];
}

/** Four new heroes against six goblins, to the end. */
async function fight(clients: [TableClient, ...TableClient[]], send: Send): Promise<void> {
  const [gm, ...players] = clients;
  const creatures = Object.keys(gm.seen.table?.creatures ?? {});
  if (creatures.length > 0) await send(gm, { type: 'remove', creatures });
  for (const [index, { id }] of crazyDungeon.heroes.slice(0, 4).entries())
    await send(players[index] ?? gm, { type: 'add-hero', hero: id });
  await send(gm, { type: 'place', monster: 'goblin', count: 6 });
  for (let over = false; !over;) {
    const [sender, command] = nextMove(clients);
    await send(sender, command);
    over = command.type === 'end-fight';
  }
}

export function benchFights(): Promise<Verdict[]> {
  const sitting = new Sitting(CLIENTS - 1);
  return dodeca({ sitting, tokens: [] }).serve(TABLES, async (server) => {
    const seat = (table: number, index: number): Promise<TableClient> =>
      connect(server.origin, { table: tableId(table), key: keyOf(index) });
    const tables = await Promise.all(
      times(TABLES, (table) =>
        Promise.all([seat(table, 0), ...times(CLIENTS - 1, (index) => seat(table, index + 1))]),
      ),
    );
    let fights = 0;
    const play = (seconds: number): Promise<Run> =>
      measured(server, (latencies) => {
        const end = performance.now() + seconds * 1000;
        return Promise.all(
          tables.map(async (clients) => {
            const send: Send = async (client, command) => {
              const [start, before] = [performance.now(), clients[0].seen];
              mustBeAccepted(await client.send(command));
              // The next move is chosen from the GM's view, which may come a little after a player's answer.
              while (client !== clients[0] && clients[0].seen === before) await nextTurn();
              latencies.push(performance.now() - start);
            };
            for (; performance.now() < end; fights++) await fight(clients, send);
          }),
        );
      });
    await play(5);
    fights = 0;
    const { perSecond, latencies, serverCpuMs, bytes } = await play(SECONDS);
    for (const client of tables.flat()) client.close();
    const { length: commands } = latencies;
    return [
      {
        what: `Bots’ fights, of ${Math.round(commands / fights)} commands each`,
        unit: 'commands/s',
        value: perSecond,
      },
      { what: 'Server CPU for one of those', unit: 'µs', value: (1000 * serverCpuMs) / commands },
      { what: 'One of those to one client', unit: 'bytes', value: bytes / commands / CLIENTS },
    ];
  });
}
