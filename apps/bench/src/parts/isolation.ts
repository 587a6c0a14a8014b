import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '@dodeca/client';
import type { FeedEntry } from '@dodeca/protocol';
import type { NewCommit } from '@dodeca/store';
import { dodeca, movesTable, tableId } from '../adapters/dodeca.ts';
import { type Campaign, campaignsOn, withCopy } from '../bots/campaign.ts';
import { bodyOf } from '../bots/connection.ts';
import { LOOKS } from '../bots/looks.ts';
import { buildOf, PRESENT, RELEASED } from '../builds.ts';
import { withGroups } from '../load/client-group.ts';
import { paced, pacedDuring } from '../load/drive.ts';
import { fillStore, type ServerProcess, withBuild } from '../processes.ts';
import { type Measurement, percentile } from '../report.ts';
import type { Settings } from '../settings.ts';

const MOVES_A_SECOND = 100;
const SECONDS = 2;
/** More would run into the limit on requests. */
const MOST_REPEATS = 20;

/** Each is given the number of its try. */
function choresAt(
  { origin, hostKey }: ServerProcess,
  campaign: Campaign,
): Record<string, (repeat: number) => Promise<unknown>> {
  const api = new Api(origin);
  let moments: number | undefined;
  return {
    async 'a look back'(): Promise<void> {
      for (const look of Object.values(LOOKS)) await look(api, campaign);
    },
    'an export': () => bodyOf(api.exportTable(campaign.gm, hostKey)),
    async 'a rewind'(repeat): Promise<unknown> {
      moments ??= (await bodyOf(api.outline(campaign.gm))).moments;
      return bodyOf(api.rewind(campaign.gm, Math.floor(moments / (repeat % 2 === 0 ? 2 : 4))));
    },
  };
}

/** A quick chore is done several times, so that there are enough waits for a percentile. */
async function repeated(chore: (repeat: number) => Promise<unknown>, ms: number): Promise<void> {
  const end = performance.now() + ms;
  for (let repeat = 0; repeat < MOST_REPEATS && performance.now() < end; repeat++)
    await chore(repeat);
}

/** Into the database of a server that is warm, which upgrades it when it is first opened. */
const copyAsItIs = (campaign: Campaign, dataDir: string): Promise<void> =>
  withCopy(campaign, (copy) =>
    fillStore(copy, async (from) => {
      const { table } = campaign.gm;
      const commits = (await from.commitsAfter(table, 0)).map((each): NewCommit => ({
        ...each,
        feed: [],
      }));
      for (const { position, audience, body } of await from.feedBetween(table, 0, commits.length))
        commits[position - 1]?.feed.push({ audience, body, id: (body as FeedEntry).id, words: '' });
      await fillStore(dataDir, (to) => to.append(table, 0, commits), 'tool');
      // The server copies that into its file within a second or two.
      await sleep(3000);
    }),
  );

export async function benchIsolation({ scale }: Settings): Promise<Measurement[]> {
  const [{ long: campaign }, { long: old }] = await Promise.all([
    campaignsOn(PRESENT, scale),
    campaignsOn(buildOf(RELEASED), scale),
  ]);
  const other = movesTable();
  const seconds = SECONDS * scale;
  return withCopy(campaign, async (dataDir) => {
    await fillStore(dataDir, (store) => other.builder.storeAs(tableId(0), store));
    return withBuild(PRESENT, dataDir, (server) =>
      withGroups(dodeca(other), server.origin, 1, async (groups) => {
        async function p99During(work: Promise<unknown>): Promise<number> {
          const { latencies } = await pacedDuring(server, groups, MOVES_A_SECOND, work);
          return percentile(latencies, 0.99);
        }
        await bodyOf(new Api(server.origin).summary(campaign.gm));
        await paced(server, groups, 4 * MOVES_A_SECOND, 2 * seconds);
        const against = await p99During(sleep(2000 * seconds));
        const measurements: Measurement[] = [];
        async function measure(name: string, work: Promise<unknown>): Promise<void> {
          const what = `Another table’s p99 wait during ${name}, against none`;
          measurements.push({ what, unit: 'ms', value: await p99During(work), against, most: 3 });
        }
        for (const [name, chore] of Object.entries(choresAt(server, campaign)))
          await measure(name, repeated(chore, 1000 * seconds));
        await copyAsItIs(old, dataDir);
        await measure('an upgrade', bodyOf(new Api(server.origin).summary(old.gm)));
        return measurements;
      }),
    );
  });
}
