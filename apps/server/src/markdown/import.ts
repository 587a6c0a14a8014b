// Nothing is stored until all of a vault has been read. Then it comes in slices, which hold up no other table.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Fate,
  importPages,
  type ImportPlan,
  type Operation,
  planImport,
  type Taken,
} from '@dodeca/engine';
import type { MarkdownImported } from '@dodeca/protocol';
import type { Store, StoredFile } from '@dodeca/store';
import { mustHaveRoom } from '../guards/storage.ts';
import { accepted } from '../http/problems.ts';
import { ORIGINALS } from '../journal/picture-files.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { startThread } from '../threads/start-thread.ts';
import { type Delivery, whenFree } from '../uploads/intake.ts';
import type { UploadServices } from '../uploads/routes.ts';
import { fillsSlice, saveSlice } from '../uploads/slices.ts';
import type { Spooled, Unpacked, Unpacking, UnpackNews } from './unpack.ts';
import { BadVault } from './vault.ts';
import { lineAbout } from './words.ts';

const THREAD_MEGABYTES = 1024;
/** How far the progress has come once each is done. Making the pages is the rest. */
const [READING, STORING] = [0.5, 0.85];
const PAGES_AT_ONCE = 50;
/** After each commit, play has the server for this many times as long as that took. */
const RESTING = 3;
/** Of the table's room, what pictures as they came may not take: play needs some too. */
const SPARED = 0.25;

function unpackAside(
  job: Unpacking,
  report: (share: number) => void,
): Promise<Unpacked & { warnings: string[] }> {
  const worker = startThread('markdown', job, THREAD_MEGABYTES);
  const all: Unpacked = { arrivals: [], pictures: [], files: [] };
  return new Promise<Unpacked & { warnings: string[] }>((resolve, reject) => {
    worker
      .on('message', (news: UnpackNews) => {
        if ('refusal' in news) {
          reject(new BadVault(news.refusal));
          return;
        }
        all.arrivals.push(...news.arrivals);
        all.pictures.push(...news.pictures);
        all.files.push(...news.files);
        report(news.share);
        if (news.warnings) resolve({ ...all, warnings: news.warnings });
      })
      .on('error', (error: NodeJS.ErrnoException) =>
        reject(
          error.code === 'ERR_WORKER_OUT_OF_MEMORY'
            ? new BadVault('It is too large to hold in memory. Import it a folder at a time.')
            : error,
        ),
      );
  }).finally(() => worker.terminate());
}

const sizeOf = (files: Spooled[]): number => files.reduce((sum, { size }) => sum + size, 0);

async function storeInSlices(
  store: Store,
  table: string,
  { path, files }: { path: string; files: Spooled[] },
  report: (share: number) => void,
): Promise<void> {
  const [spool, whole] = [await open(path), sizeOf(files)];
  const read = async ({ name, from, size }: Spooled): Promise<StoredFile> => ({
    name,
    bytes: (await spool.read(Buffer.allocUnsafe(size), 0, size, from)).buffer,
  });
  try {
    let [slice, done] = [[] as Spooled[], 0];
    for (const file of files) {
      slice.push(file);
      if (file !== files.at(-1) && !fillsSlice(slice.map(({ size }) => size))) continue;
      await saveSlice(store, table, await Promise.all(slice.map(read)));
      report((done += sizeOf(slice)) / (whole || 1));
      slice = [];
    }
  } finally {
    await spool.close();
  }
}

async function takeInSlices(
  admit: () => Promise<LiveTable>,
  { arrivals, pictures }: Omit<Unpacked, 'files'>,
  report: (share: number) => void,
): Promise<Taken[]> {
  const taken: Taken[] = [];
  let plan: ImportPlan | undefined;
  do {
    const [table, began] = [await admit(), performance.now()];
    const some = arrivals.slice(taken.length, taken.length + PAGES_AT_ONCE);
    const isFirst = taken.length === 0;
    let fates: Taken[] = [];
    const take: Operation = (tx) => {
      plan = (!isFirst && plan) || planImport(tx, arrivals);
      fates = importPages(tx, plan, some, isFirst ? Object.fromEntries(pictures) : {});
    };
    accepted(await table.perform(take));
    report(taken.push(...fates) / (arrivals.length || 1));
    await sleep(RESTING * (performance.now() - began));
  } while (taken.length < arrivals.length);
  return taken;
}

const FATES: [Fate, string, string][] = [
  [
    'clashed',
    'page was also changed here, and now has both versions',
    'pages were also changed here, and now have both versions',
  ],
  [
    'full',
    'page was left as it is, since both versions would not fit',
    'pages were left as they are, since both versions would not fit',
  ],
  [
    'shared',
    'page that the party writes in was left as it is',
    'pages that the party writes in were left as they are',
  ],
  [
    'deleted',
    'page was deleted here, and stays in the bin',
    'pages were deleted here, and stay in the bin',
  ],
];

function reportOf(taken: Taken[], pictures: number, warnings: string[]): MarkdownImported {
  const pathsOf = (...fates: Fate[]): string[] =>
    taken.filter(({ fate }) => fates.includes(fate)).map(({ path }) => path);
  return {
    added: pathsOf('added').length,
    updated: pathsOf('updated', 'clashed').length,
    unchanged: pathsOf('unchanged').length,
    pictures,
    warnings: [
      ...lineAbout(
        taken.filter(({ seen }) => seen).map(({ path }) => path),
        'page that is shown to players has changed for them too',
        'pages that are shown to players have changed for them too',
      ),
      ...FATES.flatMap(([fate, one, many]) => lineAbout(pathsOf(fate), one, many)),
      ...warnings,
    ],
  };
}

const NO_ORIGINALS =
  'The table has little room, so pictures are kept only at the size that pages show. An export gives them at that size.';

/** `admit` is asked at each step, since a table that stands empty is let go and opened again. */
export async function importVault(
  host: UploadServices,
  admit: () => Promise<LiveTable>,
  { path: zip, folder, report }: Delivery,
): Promise<MarkdownImported> {
  const { store, guards, hostKey: key } = host;
  const [{ id, state }, spool] = [await admit(), join(folder, 'spool')];
  const had = Object.values(state.room.attachments);
  const { arrivals, pictures, files, warnings } = await unpackAside(
    { zip, spool, key, had },
    (share) => report(READING * share),
  );

  async function keep(lacking: Set<string>): Promise<MarkdownImported> {
    const all = files.filter(({ name }) => lacking.has(name));
    const needed = all.filter(({ name }) => !name.startsWith(ORIGINALS));
    const room = guards.limits.uploadBytes * (1 - SPARED) - (await store.fileBytes(id));
    const kept = sizeOf(all) <= room ? all : needed;
    if (sizeOf(kept) > room) await mustHaveRoom(host, await admit(), sizeOf(kept));
    await storeInSlices(store, id, { path: spool, files: kept }, (share) =>
      report(READING + (STORING - READING) * share),
    );
    const taken = await takeInSlices(admit, { arrivals, pictures }, (share) =>
      report(STORING + (1 - STORING) * share),
    );
    const notes = kept.length < all.length ? [NO_ORIGINALS] : [];
    return reportOf(taken, pictures.length, [...warnings, ...notes]);
  }
  const names = files.map(({ name }) => name);
  return whenFree(() => store.stageFiles(id, names, keep));
}
