import { Api } from '@dodeca/client';
import type { Store } from '@dodeca/store';
import { dodeca, furnish, type Furnished } from '../contenders/dodeca.ts';
import { paced } from '../load/drive.ts';
import { withParties } from '../load/party.ts';
import { served } from '../served.ts';
import { GM_KEY } from '../sitting.ts';
import { median, type Verdict } from '../verdict.ts';

const COPIES = 7;

/** The server's CPU time for one command, in µs, at a table that has itself to itself. */
function costOf(furnished: Furnished): Promise<number> {
  const contender = dodeca(furnished);
  return contender.serve(1, (server) =>
    withParties(contender, server.origin, 1, async (parties) => {
      await paced(server, parties, 400, 8);
      // Long enough for the largest table to pay for a snapshot too.
      const { serverCpuMs, latencies } = await paced(server, parties, 400, 20);
      return (1000 * serverCpuMs) / latencies.length;
    }),
  );
}

/** From asking for a table that is not in memory to having its view, in ms. */
function openingsOf(...kinds: Furnished[]): Promise<number[]> {
  const fill = async (store: Store): Promise<void> => {
    for (const [kind, { sitting }] of kinds.entries()) {
      for (let copy = 0; copy < COPIES; copy++)
        await sitting.storeAs(`kind-${kind}-${copy}`, store);
    }
  };
  return served(fill, async ({ origin }) => {
    const waits = kinds.map((): number[] => []);
    for (let copy = 0; copy < COPIES; copy++) {
      for (const [kind, own] of waits.entries()) {
        const start = performance.now();
        const reply = await new Api(origin).summary({ table: `kind-${kind}-${copy}`, key: GM_KEY });
        if (!reply.ok) throw new Error(reply.reason);
        own.push(performance.now() - start);
      }
    }
    return waits.map(median);
  });
}

export async function benchGrowth(): Promise<Verdict[]> {
  const [plain, crowded, old] = [
    furnish({ commits: 1000 }),
    furnish({ commits: 1000, scenes: 10 }),
    furnish({ commits: 100_000 }),
  ];
  const against = await costOf(plain);
  const [young = NaN, aged = NaN] = await openingsOf(plain, old);
  return [
    {
      what: 'A command with 2,000 tokens, against 200',
      unit: 'µs',
      value: await costOf(crowded),
      against,
      most: 1.5,
    },
    {
      what: 'A command after 100,000 commits, against 1,000',
      unit: 'µs',
      value: await costOf(old),
      against,
      most: 1.5,
    },
    {
      what: 'Opening a table of 100,000 commits, against 1,000',
      unit: 'ms',
      value: aged,
      against: young,
      most: 2,
    },
  ];
}
