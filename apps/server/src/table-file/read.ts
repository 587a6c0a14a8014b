import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { FORMAT } from '@dodeca/engine';
import { isBranch, LIMITS } from '@dodeca/protocol';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import {
  BadTableFile,
  type Contents,
  damagedFile,
  FILE_BYTES,
  FILE_TOO_BIG,
  FILES,
  KIND,
  lineSchema,
  LOG,
  type LogLine,
  MANIFEST,
  type Manifest,
  manifestSchema,
  newerFile,
  UPLOAD_NAME,
  VERSION,
} from './format.ts';

const UNPACKED_BYTES = 2 * FILE_BYTES;
/** Of one upload. */
const PART_BYTES = 64 * 2 ** 20;
/** In format 1, a rewind's line holds every map that it took back, twice. */
const LINE_BYTES = 256 * 2 ** 20;
const MOST_ENTRIES = 200_000;
const NO_TABLE_FILE = 'That is not a table file. Export one from Dodeca; its name ends in .dodeca.';

async function* bytesOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  try {
    for await (const part of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      sum = crc32(part, sum);
      yield part;
    }
  } catch {
    throw damagedFile(`${entry.fileName} cannot be unpacked`);
  }
  if (sum !== entry.crc32) throw damagedFile(`${entry.fileName} does not match its checksum`);
}

function wholeOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.uncompressedSize > PART_BYTES) throw damagedFile(`${entry.fileName} is too large`);
  return buffer(bytesOf(zip, entry));
}

async function* linesOf(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const part of bytes) {
    const lines = decoder.decode(part, { stream: true }).split('\n');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    if (rest.length > LINE_BYTES) throw damagedFile('a line of its log is too long');
    yield* lines;
  }
  yield rest;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function* logOf(zip: ZipFile, entry: Entry, { commits }: Manifest): AsyncGenerator<LogLine> {
  let count = 0;
  for await (const text of linesOf(bytesOf(zip, entry))) {
    if (text.trim() === '') continue;
    const line = jsonIn(text);
    count++;
    if (isBranch(line) && Number(line.format) > FORMAT) throw newerFile();
    // The line is used as it is, since parsing would put the keys of what it checks in another order.
    if (!lineSchema.safeParse(line).success)
      throw damagedFile(`line ${count} of its log cannot be read`);
    yield { rulesFormat: 1, ...(line as object) } as LogLine;
  }
  if (count !== commits) throw damagedFile(`its log has ${count} of ${commits} lines`);
}

async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > MOST_ENTRIES)
    throw new BadTableFile(`The file has more than ${MOST_ENTRIES.toLocaleString('en')} parts.`);
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.eachEntry()) entries.push(entry);
  } catch {
    throw damagedFile('its list of contents cannot be read');
  }
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > UNPACKED_BYTES) {
    throw new BadTableFile(
      `The file unpacks to more than ${2 * LIMITS.tableFileMegabytes} MB, which is the most that a table can be.`,
    );
  }
  return entries;
}

async function contentsIn(zip: ZipFile): Promise<Contents> {
  const entries = await entriesOf(zip);
  // Unpacked and packed again, as Safari and the Finder do, it has a folder around it and litter beside it.
  const head = entries.find(({ fileName }) => fileName.split('/').at(-1) === MANIFEST);
  const fields = head && jsonIn(new TextDecoder().decode(await wholeOf(zip, head)));
  if (head && fields === undefined) throw damagedFile(`${MANIFEST} cannot be read`);
  if (!head || !isBranch(fields) || fields.kind !== KIND) throw new BadTableFile(NO_TABLE_FILE);
  if (Number(fields.version) > VERSION) throw newerFile();
  const manifest = manifestSchema.safeParse(fields).data;
  if (!manifest) throw damagedFile(`${MANIFEST} cannot be read`);

  const root = head.fileName.slice(0, -MANIFEST.length);
  const log = entries.find(({ fileName }) => fileName === root + LOG);
  if (!log) throw damagedFile('its log is missing');
  const uploads = entries.flatMap((entry) => {
    const name = entry.fileName.slice((root + FILES).length);
    return entry.fileName.startsWith(root + FILES) && UPLOAD_NAME.test(name)
      ? { name, read: () => wholeOf(zip, entry) }
      : [];
  });
  if (uploads.length !== manifest.files)
    throw damagedFile(`it has ${uploads.length} of its ${manifest.files} pictures and tracks`);
  return { manifest, uploads, log: () => logOf(zip, log, manifest) };
}

async function openZip(path: string): Promise<ZipFile> {
  const { size } = await stat(path);
  if (size > FILE_BYTES) throw new BadTableFile(FILE_TOO_BIG);
  if (size === 0) throw new BadTableFile('The file is empty.');
  const head = await buffer(createReadStream(path, { end: 1 }));
  if (head.toString('latin1') !== 'PK') throw new BadTableFile(NO_TABLE_FILE);
  return openPromise(path, { autoClose: false }).catch(() => {
    throw damagedFile('it is cut short, or has been changed');
  });
}

export async function withTableFile<Result>(
  path: string,
  use: (contents: Contents) => Promise<Result>,
): Promise<Result> {
  const zip = await openZip(path);
  try {
    return await use(await contentsIn(zip));
  } finally {
    zip.close();
  }
}
