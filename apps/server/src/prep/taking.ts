// Pictures and texts are stored first, and nothing shows until one commit brings it all.
import {
  entryKey,
  type Operation,
  type PrepPack,
  takePack,
  textsIn,
  unpack,
  type UploadKind,
} from '@dodeca/engine';
import type { PrepTaken, PrepChoices, SeatId } from '@dodeca/protocol';
import { mustHaveRoom } from '../guards/storage.ts';
import { accepted } from '../http/problems.ts';
import { TEXTS } from '../journal/text-files.ts';
import { drawnFrom } from '../secrets.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { paced } from '../threads/pace.ts';
import { whenFree } from '../uploads/intake.ts';
import type { UploadServices } from '../uploads/routes.ts';
import { saveInSlices } from '../uploads/slices.ts';
import type { Zipped } from '../zips/read.ts';
import { filesFor, picturesOf, storedName } from './pictures.ts';

interface Taking {
  /** It names the commit too. */
  taking: string;
  choices: PrepChoices;
  /** It is asked again at the end, since a table that stands empty is let go and opened anew. */
  admit: () => Promise<{ table: LiveTable; seat: SeatId }>;
}

export async function take(
  host: UploadServices,
  pack: PrepPack,
  files: Map<string, Zipped>,
  { taking, choices, admit }: Taking,
): Promise<PrepTaken> {
  const [{ store, hostKey, env }, { table }] = [host, await admit()];
  const { rules, state } = table;
  const wanted = new Map<string, string>();
  // A stranger's id might be that of another picture. These begin alike, so they are cleared away together.
  function uploadId(kind: UploadKind, id: string): string {
    const made = taking + drawnFrom(hostKey, `${taking} ${kind} ${id}`).secret;
    wanted.set(entryKey({ kind, id }), made);
    return made;
  }
  const arrived = await paced(
    unpack(pack, choices, { rules, state, newId: () => env.id(), uploadId }),
  );

  const pictures = filesFor(await picturesOf(rules, pack.entries), files).flatMap(
    ({ picture, file }) => {
      const id = wanted.get(entryKey(picture));
      return id
        ? { name: storedName({ ...picture, id }), size: file.size, read: () => file.read() }
        : [];
    },
  );
  const texts = [...textsIn(arrived)].map(([revision, text]) => ({
    name: TEXTS + revision,
    size: text.length,
    read: () => Buffer.from(text),
  }));
  await mustHaveRoom(
    host,
    table,
    [...pictures, ...texts].reduce((sum, { size }) => sum + size, 0),
  );

  async function keep(lacking: Set<string>): Promise<PrepTaken> {
    await saveInSlices(store, table.id, [
      ...pictures,
      ...texts.filter(({ name }) => lacking.has(name)),
    ]);
    const { table: live, seat } = await admit();
    const step = takePack(pack, arrived, { taking, seat });
    const taken: PrepTaken = {};
    const work: Operation = (tx) => {
      taken.action = tx.action;
      step(tx);
    };
    accepted(await live.perform(work, taking));
    return taken;
  }
  const names = texts.map(({ name }) => name);
  return whenFree(() =>
    store.stageUpload(table.id, `*/${taking}`, () => store.stageFiles(table.id, names, keep)),
  );
}
