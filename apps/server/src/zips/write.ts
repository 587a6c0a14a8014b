import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export interface ToZip {
  path: string;
  /** Not for pictures and sounds, which are packed already. */
  compress: boolean;
  /** Called only when the file's turn comes. */
  read(): Promise<Uint8Array> | AsyncIterable<Uint8Array>;
}

async function* partsOf(file: ToZip): AsyncGenerator<Uint8Array> {
  const bytes = file.read();
  if (bytes instanceof Promise) yield await bytes;
  else yield* bytes;
}

export function zipped(files: Iterable<ToZip>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream;
  if (!(output instanceof Readable)) throw new Error('yazl gave no stream.');
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  for (const file of files) {
    zip.addReadStreamLazy(file.path, { compress: file.compress }, (give) =>
      give(null, Readable.from(partsOf(file), { objectMode: false }).on('error', fail)),
    );
  }
  zip.end();
  return output;
}
