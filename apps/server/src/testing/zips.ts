import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';

export type Parts = Record<string, Buffer | string>;

export async function unzip(bytes: Buffer): Promise<Parts> {
  const zip = await fromBufferPromise(bytes);
  const parts: Parts = {};
  for await (const entry of zip.eachEntry())
    parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return parts;
}

export function zip(parts: Parts, compress = true, forceZip64Format = false) {
  const file = new ZipFile();
  for (const [name, bytes] of Object.entries(parts))
    file.addBuffer(Buffer.from(bytes), name, { compress });
  file.end({ forceZip64Format, comment: '' });
  return buffer(file.outputStream);
}
