import { isImported, VAULT_FILES } from '@dodeca/protocol';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** A folder's files, by their paths within it. */
export type Folder = [path: string, file: Blob][];

/** Past this many bytes they are handed to a blob, which a browser can keep on disk. */
const LOOSE_BYTES = 2 ** 24;

/** A browser takes longer to open a small file than to read it. */
const AT_ONCE = 16;

/** A file that would not be imported goes empty, so that the report can name it. */
async function read([path, file]: Folder[number]): Promise<[string, Uint8Array]> {
  try {
    return [path, isImported(path) ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array()];
  } catch (cause) {
    throw new Error(`${path} cannot be read. It may have been changed or moved.`, { cause });
  }
}

/** For `uploadMarkdown`. */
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
  for (let start = 0; start < folder.length; start += AT_ONCE) {
    const some = folder.slice(start, start + AT_ONCE);
    for (const [path, bytes] of await Promise.all(some.map(read))) {
      // The server drops one folder that is round everything, which must not be one of the user's.
      const name = `vault/${path}`;
      const entry = VAULT_FILES.page.test(path)
        ? new ZipDeflate(name, { level: 3 })
        : new ZipPassThrough(name);
      zip.add(entry);
      entry.push(bytes, true);
    }
    report?.((start + some.length) / folder.length);
  }
  zip.end();
  return new Blob(blobs);
}
