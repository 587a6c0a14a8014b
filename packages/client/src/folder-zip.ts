import { VAULT_FILES } from '@dodeca/protocol';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** A folder's files, by their paths within it. */
export type Folder = [path: string, file: Blob][];

/** Past this many bytes they are handed to a blob, which a browser can keep on disk. */
const LOOSE_BYTES = 2 ** 24;

/** For `uploadMarkdown`. A file that would not be imported goes empty, so that the report can name it. */
export async function zipFolder(folder: Folder, report?: (share: number) => void): Promise<Blob> {
  const blobs: Blob[] = [];
  const loose: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const zip = new Zip((error, part, isLast) => {
    if (error) throw error;
    loose.push(part);
    if ((size += part.length) < LOOSE_BYTES && !isLast) return;
    blobs.push(new Blob(loose.splice(0)));
    size = 0;
  });
  for (const [index, [path, file]] of folder.entries()) {
    // The server drops one folder that is round everything, which must not be one of the user's.
    const [name, isPage] = [`vault/${path}`, VAULT_FILES.page.test(path)];
    const entry = isPage ? new ZipDeflate(name, { level: 3 }) : new ZipPassThrough(name);
    const wanted = isPage || VAULT_FILES.picture.test(path) ? file : new Blob([]);
    const bytes = await wanted.arrayBuffer().catch((cause: unknown) => {
      throw new Error(`${path} cannot be read. It may have been changed or moved.`, { cause });
    });
    zip.add(entry);
    entry.push(new Uint8Array(bytes), true);
    report?.((index + 1) / folder.length);
  }
  zip.end();
  return new Blob(blobs);
}
