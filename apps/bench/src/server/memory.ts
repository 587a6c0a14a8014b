import { setTimeout as sleep } from 'node:timers/promises';
import { dodeca, furnish } from '../contenders/dodeca.ts';
import { flatOut, paced } from '../load/drive.ts';
import { withParties } from '../load/party.ts';
import { TABLES } from '../load/workload.ts';
import type { Served } from '../served.ts';
import type { Verdict } from '../verdict.ts';
const LIVE_TABLES = 500;
const SOAK_SECONDS = 90;

async function tablesInMemory({ origin, hostKey }: Served): Promise<number> {
  const response = await fetch(`${origin}/metrics`, {
    headers: { authorization: `Bearer ${hostKey}` },
  });
  return Number(/^dodeca_tables (\d+)/m.exec(await response.text())?.[1]);
}

function crowded(): Promise<Verdict[]> {
  const contender = dodeca(furnish({ commits: 500 }), ['--idle-seconds', '5']);
  return contender.serve(LIVE_TABLES, async (server) => {
    const rssMb = await withParties(contender, server.origin, LIVE_TABLES, async (parties) => {
      await paced(server, parties, 500, 21);
      return (await server.usage()).rssMb;
    });
    await sleep(15_000);
    return [
      { what: '500 live tables of 7 clients', unit: 'MB resident', value: rssMb, most: 600 },
      {
        what: 'Tables in memory once all have left',
        unit: 'tables',
        value: await tablesInMemory(server),
        most: 0,
      },
    ];
  });
}

function soak(): Promise<Verdict> {
  const contender = dodeca(furnish());
  return contender.serve(TABLES, async (server) => {
    const heaps: number[] = [];
    let commands = 0;
    // Everyone leaves and comes back between the spells, since connections can leak too.
    for (let spell = 0; spell < 6; spell++) {
      await withParties(contender, server.origin, TABLES, async (parties) => {
        commands += (await flatOut(server, parties, SOAK_SECONDS / 6)).latencies.length;
        heaps.push((await server.usage(true)).heapMb);
      });
    }
    return {
      what: `The heap after ${commands.toLocaleString('en')} commands, against after a sixth of them`,
      unit: 'MB',
      value: heaps.at(-1) ?? NaN,
      against: heaps[0],
      most: 1.1,
    };
  });
}

export const benchMemory = async (): Promise<Verdict[]> => [...(await crowded()), await soak()];
