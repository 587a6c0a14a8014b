import { AsFiles, type Page, picturePathOf } from '@dodeca/engine';
import { folderNameFor, withMargin } from '@dodeca/journal';
import { pictureIn } from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import { ORIGINALS, SHOWN } from '../journal/picture-files.ts';
import type { Reading } from '../journal/reading.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { pacer } from '../threads/pace.ts';
import type { ToZip } from '../zips/write.ts';

/** The reader's own pages and their pictures, in one folder that has the table's name. */
export async function exportedFiles(
  store: Store,
  table: LiveTable,
  reading: Reading,
): Promise<ToZip[]> {
  const { state, reader } = reading;
  const pages = reading.ids
    .filter((id) => reading.standingTo(id) === 'author')
    .map((id): [string, Page] => [id, reading.page(id)]);
  if (pages.length === 0) return [];
  const texts = await reading.sourcesOf(pages.map(([id]) => id));
  const [files, stored] = [new AsFiles(state, pages), new Set(await store.fileNames(table.id))];
  const within = `${folderNameFor(state.room.name)}/`;

  const pictures = new Map<string, string>();
  const pause = pacer();
  for (const text of texts) {
    await pause();
    for (const { target } of text.leads()) {
      const id = pictureIn(target);
      if (id) pictures.set(picturePathOf(id), SHOWN + id);
    }
  }
  for (const [path, id] of Object.entries(reader.seat?.role === 'gm' ? state.room.attachments : {}))
    pictures.set(path, (stored.has(ORIGINALS + id) ? ORIGINALS : SHOWN) + id);

  async function bytesOf(name: string): Promise<Uint8Array> {
    const bytes = await store.file(table.id, name);
    if (!bytes) throw new Error('The table was deleted meanwhile.');
    return bytes;
  }
  return [
    ...pages.map(([id], index): ToZip => ({
      path: within + (files.paths.get(id) ?? ''),
      compress: true,
      read: async () =>
        Buffer.from(
          withMargin(files.written(id, texts[index]?.text ?? ''), await reading.marginOf(id)),
        ),
    })),
    ...[...pictures].flatMap(([path, name]) =>
      stored.has(name) ? { path: within + path, compress: false, read: () => bytesOf(name) } : [],
    ),
  ];
}
