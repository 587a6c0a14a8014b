import { setTimeout as pause } from 'node:timers/promises';
import { TableClient } from '@dodeca/client';
import { endsOf, type Point } from '@dodeca/maps';
import sharp from 'sharp';
import { GM_KEY } from '../sitting.ts';
import { percentile, type Verdict } from '../verdict.ts';
import { labyrinth, LARGE } from './labyrinth.ts';

const PIXELS_TO_A_CELL = 54;

async function universalVtt(): Promise<string> {
  const { layout } = labyrinth(LARGE);
  const point = ([x, y]: Point): object => ({ x, y });
  const walls = [
    ...Object.values(layout.ground).flatMap((chunk) => chunk.walls),
    ...Object.values(layout.walls),
  ];
  const art = sharp({
    create: {
      width: 1280,
      height: 900,
      channels: 3,
      background: 'tan',
      noise: { type: 'gaussian', mean: 128, sigma: 40 },
    },
  });
  const picture = sharp(await art.png().toBuffer())
    .resize(LARGE.width * PIXELS_TO_A_CELL)
    .jpeg({ quality: 95 });
  return JSON.stringify({
    resolution: { map_size: point([LARGE.width, LARGE.height]) },
    line_of_sight: walls.map((wall) => endsOf(wall).map(point)),
    lights: Object.values(layout.lights).map(({ at, radius }) => ({
      position: point(at),
      range: radius,
    })),
    image: (await picture.toBuffer()).toString('base64'),
  });
}

/** How long each of a stream of commands took to be answered, until the work is done. */
async function waitsDuring(client: TableClient, work: Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  const over = work.then(() => true);
  do {
    const start = performance.now();
    await client.send({ type: 'show-map', on: waits.length % 2 === 0 });
    waits.push(performance.now() - start);
  } while (!(await Promise.race([over, pause(10, false)])));
  return waits;
}

export async function benchImporting(origin: string): Promise<Verdict[]> {
  const body = Buffer.from(await universalVtt());
  const other = new TableClient(origin, { table: 'other', key: GM_KEY });
  await waitsDuring(other, pause(1000));
  const quiet = await waitsDuring(other, pause(4000));

  const start = performance.now();
  const answer = fetch(`${origin}/api/tables/empty/maps`, {
    method: 'POST',
    headers: { authorization: `Bearer ${GM_KEY}` },
    body,
  }).then((response) => response.text());
  const busy = await waitsDuring(other, answer);
  other.close();
  if (!(await answer).includes('"scene"')) throw new Error(await answer);

  console.log(
    `Importing ${(body.length / 2 ** 20).toFixed(0)} MB took ${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
  return [['median', 0.5] as const, ['longest', 1] as const].map(([name, share]) => ({
    what: `Another table’s ${name} wait during an import, against none`,
    unit: 'ms',
    value: percentile(busy, share),
    against: percentile(quiet, share),
    most: null,
  }));
}
