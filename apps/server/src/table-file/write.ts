import type { Readable } from 'node:stream';
import { zipped } from '../zips/write.ts';
import { type Contents, FILES, LOG, MANIFEST } from './format.ts';

async function* linesOf(contents: Contents): AsyncGenerator<Buffer> {
  for await (const line of contents.log()) yield Buffer.from(`${JSON.stringify(line)}\n`);
}

/** The file's bytes. Each part is read from the store only when its turn comes. */
export function zipOf(contents: Contents): Readable {
  const manifest = Buffer.from(`${JSON.stringify(contents.manifest, null, 2)}\n`);
  return zipped([
    { path: MANIFEST, compress: true, read: () => Promise.resolve(manifest) },
    { path: LOG, compress: true, read: () => linesOf(contents) },
    ...contents.uploads.map((upload) => ({
      path: FILES + upload.name,
      compress: false,
      read: () => upload.read(),
    })),
  ]);
}
