import { boardgame } from '../contenders/boardgame.ts';
import { colyseus } from '../contenders/colyseus.ts';
import { dodeca, furnish } from '../contenders/dodeca.ts';
import { installPeers } from '../contenders/peers.ts';
import { relay } from '../contenders/relay.ts';
import { flatOut, paced } from '../load/drive.ts';
import { withParties } from '../load/party.ts';
import { CLIENTS, type Contender, TABLES } from '../load/workload.ts';
import { median, percentile, rounded, type Verdict } from '../verdict.ts';

const ROUNDS = 3;

interface Figures {
  perSecond: number;
  serverUs: number;
  loadUs: number;
  p50: number;
  p99: number;
  bytes: number;
}

const round = (contender: Contender): Promise<Figures> =>
  contender.serve(TABLES, (server) =>
    withParties(contender, server.origin, TABLES, async (parties) => {
      await flatOut(server, parties, 4);
      const {
        perSecond,
        serverCpuMs,
        loadCpuMs,
        latencies: all,
      } = await flatOut(server, parties, 5);
      await paced(server, parties, 100, 1);
      const { latencies, bytes } = await paced(server, parties, 100, 8);
      return {
        perSecond,
        serverUs: (1000 * serverCpuMs) / all.length,
        loadUs: (1000 * loadCpuMs) / all.length,
        p50: median(latencies),
        p99: percentile(latencies, 0.99),
        bytes: bytes / latencies.length / CLIENTS,
      };
    }),
  );

export async function benchPeers(): Promise<Verdict[]> {
  installPeers();
  const ours = dodeca(furnish());
  const rounds = new Map(
    [ours, relay, colyseus, boardgame].map((contender) => [contender, [] as Figures[]]),
  );
  // Turn about, so that a machine which gets busier slows them all.
  for (let count = 0; count < ROUNDS; count++) {
    for (const [contender, figures] of rounds) figures.push(await round(contender));
  }
  const of = (contender: Contender, figure: keyof Figures): number =>
    median((rounds.get(contender) ?? []).map((each) => each[figure]));
  const COLUMNS = {
    perSecond: 'commands/s',
    serverUs: 'server µs',
    loadUs: 'clients µs',
    p50: 'p50 ms',
    p99: 'p99 ms',
    bytes: 'bytes',
  };
  const row = (contender: Contender): object =>
    Object.fromEntries(
      Object.entries(COLUMNS).map(([figure, title]) => [
        title,
        rounded(of(contender, figure as keyof Figures)),
      ]),
    );
  console.table(
    Object.fromEntries([...rounds.keys()].map((contender) => [contender.name, row(contender)])),
  );

  const beside = (other: Contender, figure: keyof Figures): Pick<Verdict, 'value' | 'against'> => ({
    value: of(ours, figure),
    against: of(other, figure),
  });
  return [
    {
      what: 'Throughput, against boardgame.io',
      unit: 'commands/s',
      ...beside(boardgame, 'perSecond'),
      least: 15,
    },
    {
      what: 'Throughput, against Colyseus',
      unit: 'commands/s',
      ...beside(colyseus, 'perSecond'),
      least: 0.75,
    },
    {
      what: 'p99 at 100 commands/s, against the relay',
      unit: 'ms',
      ...beside(relay, 'p99'),
      most: 2.5,
    },
    {
      what: 'A move to one client, against the relay',
      unit: 'bytes',
      ...beside(relay, 'bytes'),
      most: 2,
    },
  ];
}
