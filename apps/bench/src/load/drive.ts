import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Served } from '../served.ts';
import { Party } from './party.ts';
import { CLIENTS, times } from './workload.ts';

export interface Run {
  /** Of each command, in ms. */
  latencies: number[];
  perSecond: number;
  serverCpuMs: number;
  loadCpuMs: number;
  /** That all clients together read, with the WebSocket frames. */
  bytes: number;
}

const sockets = new Set<Socket>();

subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});

export async function measured(
  { usage }: Served,
  play: (latencies: number[]) => Promise<unknown>,
): Promise<Run> {
  const latencies: number[] = [];
  const read = new Map([...sockets].map((socket) => [socket, socket.bytesRead]));
  const before = await usage();
  const [start, own] = [performance.now(), process.cpuUsage()];
  await play(latencies);
  const [seconds, { user, system }] = [(performance.now() - start) / 1000, process.cpuUsage(own)];
  return {
    latencies,
    perSecond: latencies.length / seconds,
    serverCpuMs: (await usage()).cpuMs - before.cpuMs,
    loadCpuMs: (user + system) / 1000,
    bytes: [...read].reduce((sum, [socket, was]) => sum + socket.bytesRead - was, 0),
  };
}

/** Every client has one command in flight. */
export const flatOut = (server: Served, parties: Party[], seconds: number): Promise<Run> =>
  measured(server, (latencies) => {
    const end = performance.now() + seconds * 1000;
    const play = async (party: Party, client: number): Promise<void> => {
      while (performance.now() < end) latencies.push(await party.move(client));
    };
    return Promise.all(parties.flatMap((party) => times(CLIENTS, (client) => play(party, client))));
  });

/** The clients take turns by the clock, however long the earlier commands take. */
export const paced = (
  server: Served,
  parties: Party[],
  perSecond: number,
  seconds: number,
): Promise<Run> =>
  measured(server, async (latencies) => {
    const start = performance.now();
    const latest = new Map<number, Promise<unknown>>();
    for (let count = 0; count < perSecond * seconds; count++) {
      const wait = start + (1000 * count) / perSecond - performance.now();
      if (wait > 0) await sleep(wait);
      const turn = count % (parties.length * CLIENTS);
      const [party, client] = [parties[turn % parties.length], Math.floor(turn / parties.length)];
      if (party?.isMoving(client)) await latest.get(turn);
      if (party)
        latest.set(
          turn,
          party.move(client).then((ms) => latencies.push(ms)),
        );
    }
    await Promise.all(latest.values());
  });
