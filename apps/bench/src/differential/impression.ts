import { Api } from '@dodeca/client';
import { applyPatches, type Pass, type Reel } from '@dodeca/protocol';
import { bodyOf, connect } from '../bots/connection.ts';

const TIMELINE_LENGTH = 120;

async function viewsOf(origin: string, pass: Pass): Promise<unknown> {
  const client = await connect(origin, pass);
  const { table, seat, feed } = client.seen;
  client.close();
  return { table, seat, feed };
}

/** Both ends of a reel, and what is told between. Patches need not be cut alike. */
const endsOf = ({ table, seat, feed, frames }: Reel): unknown => ({
  first: { table, seat, feed },
  last: {
    table: applyPatches(
      table,
      frames.flatMap((frame) => frame.table),
    ),
    seat: applyPatches(
      seat,
      frames.flatMap((frame) => frame.seat),
    ),
  },
  told: frames.map((frame) => frame.feed),
});

async function pastOf(api: Api, pass: Pass): Promise<unknown> {
  const outline = await bodyOf(api.outline(pass));
  const timeline = [];
  for (let moment = 0; moment < outline.moments + TIMELINE_LENGTH; moment += TIMELINE_LENGTH)
    timeline.push(await bodyOf(api.timeline(pass, moment)));
  const reel = await bodyOf(api.reel(pass, Math.floor(outline.moments / 2)));
  const ledgers = [];
  for (const creature of Object.keys(reel.table.creatures).slice(0, 3))
    ledgers.push(await bodyOf(api.ledger(pass, creature, 'hp')));
  return { outline, timeline, recap: await bodyOf(api.recap(pass)), reel: endsOf(reel), ledgers };
}

/** All that the GM, each player and a spectator are shown of a table, now and in its past, and after a rewind. */
export async function impressionOf(origin: string, passes: Pass[]): Promise<unknown> {
  const api = new Api(origin);
  const [gm, player] = passes as [Pass, Pass];
  const now = await Promise.all(passes.map((pass) => viewsOf(origin, pass)));
  const past = [await pastOf(api, gm), await pastOf(api, player)];
  const { moments } = await bodyOf(api.outline(gm));
  const { ok } = await api.rewind(gm, Math.floor(moments / 3));
  const rewound = await Promise.all(
    passes.map(async (pass) => (await bodyOf(api.summary(pass))).view),
  );
  return { now, past, rewound: ok && rewound };
}
