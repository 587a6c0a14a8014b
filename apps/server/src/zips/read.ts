// The one reader of the zips that people bring. Nothing is unpacked to disk.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { climbsOut, isHidden, nameOf, pathIn, wrapperOf } from './names.ts';

const MOST_ENTRIES = 200_000;
const [FILE_TYPE, SYMBOLIC_LINK] = [0xf000, 0xa000];

/** What a zip is expected to be: its limits, and the words in which it is refused. */
export interface ZipKind {
  /** As in "the most that a table file can be". */
  noun: string;
  megabytes: number;
  unpackedMegabytes: number;
  /** For a file that is no zip at all. */
  notOne: string;
  refusal(message: string): Error;
  damaged(why: string): Error;
  /** Instead of `damaged`, where one file's bytes are spoilt and the others may yet be of use. */
  spoilt?(why: string): Error;
}

export interface Zipped {
  /** With slashes, and without a single folder that is round everything. */
  path: string;
  /** Unpacked. Reading fails as soon as there proves to be more. */
  size: number;
  parts(): AsyncIterable<Buffer>;
  read(): Promise<Buffer>;
}

async function* partsOf(
  zip: ZipFile,
  entry: Entry,
  path: string,
  kind: ZipKind,
): AsyncGenerator<Buffer> {
  const spoilt = (why: string): Error => kind.spoilt?.(why) ?? kind.damaged(why);
  let [sum, size] = [0, 0];
  try {
    for await (const part of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      if ((size += part.length) > entry.uncompressedSize) break;
      sum = crc32(part, sum);
      yield part;
    }
  } catch {
    throw spoilt(`${path} cannot be unpacked`);
  }
  if (size > entry.uncompressedSize) throw kind.damaged(`${path} unpacks to more than it says`);
  if (sum !== entry.crc32) throw spoilt(`${path} does not match its checksum`);
}

async function entriesOf(zip: ZipFile, kind: ZipKind): Promise<Entry[]> {
  if (zip.entryCount > MOST_ENTRIES)
    throw kind.refusal(`The file has more than ${MOST_ENTRIES.toLocaleString('en')} parts.`);
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.eachEntry()) entries.push(entry);
  } catch {
    throw kind.damaged('its list of contents cannot be read');
  }
  // Parts that share their bytes would have those unpacked over and over.
  if (entries.reduce((sum, entry) => sum + entry.compressedSize, 0) > zip.fileSize)
    throw kind.damaged('its parts overlap');
  return entries;
}

async function filesIn(zip: ZipFile, kind: ZipKind): Promise<Zipped[]> {
  const byPath = new Map<string, Entry>();
  for (const entry of await entriesOf(zip, kind)) {
    const name = nameOf(entry);
    if (climbsOut(name)) throw kind.refusal(`The file climbs out of its folder, to ${name}.`);
    if (entry.isEncrypted()) throw kind.refusal('The file is locked with a password.');
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK;
    if (!name.endsWith('/') && !isLink) byPath.set(pathIn(name), entry);
  }
  const wrapper = wrapperOf([...byPath.keys()]);
  const files = [...byPath].flatMap(([whole, entry]) => {
    if (isHidden(whole)) return [];
    const path = whole.slice(wrapper.length);
    const parts = (): AsyncIterable<Buffer> => partsOf(zip, entry, path, kind);
    return { path, size: entry.uncompressedSize, parts, read: () => buffer(parts()) };
  });
  if (files.reduce((sum, { size }) => sum + size, 0) > kind.unpackedMegabytes * 2 ** 20) {
    throw kind.refusal(
      `The file unpacks to more than ${kind.unpackedMegabytes} MB, which is the most that ${kind.noun} can hold.`,
    );
  }
  return files;
}

export const tooBig = ({ megabytes, noun }: Pick<ZipKind, 'megabytes' | 'noun'>): string =>
  `The file is over ${megabytes} MB, which is the most that ${noun} can be.`;

async function open(path: string, kind: ZipKind): Promise<ZipFile> {
  const { size } = await stat(path);
  if (size > kind.megabytes * 2 ** 20) throw kind.refusal(tooBig(kind));
  if (size === 0) throw kind.refusal('The file is empty.');
  const head = await buffer(createReadStream(path, { end: 1 }));
  if (head.toString('latin1') !== 'PK') throw kind.refusal(kind.notOne);
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  return openPromise(path, options).catch(() => {
    throw kind.damaged('it is cut short, or has been changed');
  });
}

/** The files can be read until `use` is done. Whatever begins with a dot, and `__MACOSX`, is left out. */
export async function withZip<Result>(
  path: string,
  kind: ZipKind,
  use: (files: Zipped[]) => Promise<Result>,
): Promise<Result> {
  const zip = await open(path, kind);
  try {
    return await use(await filesIn(zip, kind));
  } finally {
    zip.close();
  }
}
