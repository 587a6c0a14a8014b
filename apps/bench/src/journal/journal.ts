import { setTimeout as sleep } from 'node:timers/promises';
import { Api, TableClient } from '@dodeca/client';
import type { JournalHits, Pass } from '@dodeca/protocol';
import { dodeca, movesTable, tableId } from '../adapters/dodeca.ts';
import { bodyOf } from '../bots/connection.ts';
import { withGroups } from '../load/client-group.ts';
import { paced, pacedDuring } from '../load/drive.ts';
import type { LoadedTable } from '../load/workload.ts';
import type { ServerProcess } from '../processes.ts';
import { mean, type Measurement, median, percentile } from '../report.ts';
import { scaled, type Settings } from '../settings.ts';
import { GM_KEY } from '../table-builder.ts';
import { vaultOf, wordAt } from './vault.ts';

const PAGES = 8000;
const [NONE, LARGE, SMALL] = [0, 1, 2];
const JOINS = 40;
/** Keeps a seat within its rate, at which a whole view is dear. */
const PAUSE_MS = 75;
const MOVES_A_SECOND = { beside: 100, measured: 400 };
/** Together they are long enough for the large table to pay for its snapshots. */
const MOVING = { rounds: 4, seconds: 4 };
const SEARCHES = 15;

const QUERIES = {
  'a first letter': 't',
  'the commonest word': wordAt(0),
  'a rarer word': wordAt(300),
  'two words, the last half typed': `${wordAt(25)} ${wordAt(450).slice(0, 3)}`,
};

const passAt = (table: number): Pass => ({ table: tableId(table), key: GM_KEY });

/** From dialling to having the view, in ms. */
const join = (origin: string, pass: Pass): Promise<number> =>
  new Promise((resolve, reject) => {
    const start = performance.now();
    const client = new TableClient(origin, pass, {
      change({ status }): void {
        if (status.is === 'ended') reject(new Error(status.farewell.reason));
        if (status.is !== 'live') return;
        resolve(performance.now() - start);
        client.close();
      },
    });
  });

async function msFor(work: Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work;
  return performance.now() - start;
}

/** The large table and another take turns, so that the machine's moods fall on both. */
async function inTurns(
  rounds: number,
  other: number,
  measure: (table: number) => Promise<number>,
  together = median,
): Promise<Pick<Measurement, 'value' | 'against'>> {
  const [large, others] = [[] as number[], [] as number[]];
  while (large.length < rounds) {
    large.push(await measure(LARGE));
    others.push(await measure(other));
  }
  return { value: together(large), against: together(others) };
}

async function importing(
  server: ServerProcess,
  beside: LoadedTable[],
  zip: Blob,
  scale: number,
): Promise<Measurement[]> {
  async function p99During(work: Promise<unknown>): Promise<number> {
    const { latencies } = await pacedDuring(server, beside, MOVES_A_SECOND.beside, work);
    return percentile(latencies, 0.99);
  }
  await paced(server, beside, MOVES_A_SECOND.measured, 4 * scale);
  const against = await p99During(sleep(8000 * scale));
  const took = msFor(bodyOf(new Api(server.origin).uploadMarkdown(passAt(LARGE), zip)));
  const what = 'Another table’s p99 wait during the import, against none';
  return [
    { what, unit: 'ms', value: await p99During(took), against, most: 3 },
    { what: 'The import', unit: 'ms', value: await took },
  ];
}

async function searching(api: Api, scale: number): Promise<Measurement[]> {
  const ask = (table: number, q: string): Promise<number> =>
    msFor(bodyOf(api.journal<JournalHits>(passAt(table), 'journal/search', { q })));
  await ask(SMALL, '');
  const found: Measurement[] = [
    { what: 'Making the index', unit: 'ms', value: await ask(LARGE, '') },
  ];
  for (const [name, q] of Object.entries(QUERIES)) {
    found.push({
      what: `A search for ${name}, against a tenth of the pages`,
      unit: 'ms',
      ...(await inTurns(scaled(SEARCHES, scale), SMALL, (table) => ask(table, q))),
      most: 3,
    });
  }
  return found;
}

/** Three tables that differ in nothing but their journals. */
export async function benchJournal({ scale }: Settings): Promise<Measurement[]> {
  const count = scaled(PAGES, scale);
  const [large, small] = [vaultOf(count), vaultOf(scaled(count, 0.1))];
  const [zip, smallZip] = await Promise.all([large.zip, small.zip]);
  console.log(`A vault of ${count} pages and ${large.characters} characters`);
  const adapter = dodeca(movesTable());
  return adapter.serve(3, (server) =>
    withGroups(adapter, server.origin, 2, async (groups) => {
      const api = new Api(server.origin);
      const at = (table: number): LoadedTable[] => groups.slice(table, table + 1);
      await bodyOf(api.uploadMarkdown(passAt(SMALL), smallZip));
      const imports = await importing(server, at(NONE), zip, scale);
      const searches = await searching(api, scale);
      const joins = await inTurns(scaled(JOINS, scale), NONE, async (table) => {
        await sleep(PAUSE_MS);
        return join(server.origin, passAt(table));
      });
      async function moveCost(table: number): Promise<number> {
        const run = await paced(server, at(table), MOVES_A_SECOND.measured, MOVING.seconds * scale);
        return (1000 * run.serverCpuMs) / run.latencies.length;
      }
      const moves = await inTurns(MOVING.rounds, NONE, moveCost, mean);
      return [
        { what: 'Joining a table with the vault, against none', unit: 'ms', ...joins, most: 1.5 },
        { what: 'A move’s CPU with the vault, against none', unit: 'µs', ...moves, most: 1.5 },
        ...imports,
        ...searches,
      ];
    }),
  );
}
