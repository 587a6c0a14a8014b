import { FORMAT } from '@dodeca/engine';
import { isBranch } from '@dodeca/protocol';
import { withZip, type Zipped } from '../zips/read.ts';
import {
  BadTableFile,
  type Contents,
  damagedFile,
  FILES,
  KIND,
  lineSchema,
  LOG,
  type LogLine,
  MANIFEST,
  type Manifest,
  manifestSchema,
  newerFile,
  TABLE_FILE,
  UPLOAD_NAME,
  VERSION,
} from './format.ts';

/** Of one upload. */
const PART_BYTES = 64 * 2 ** 20;
/** In format 1, a rewind's line holds every map that it took back, twice. */
const LINE_BYTES = 256 * 2 ** 20;

function wholeOf(file: Zipped): Promise<Buffer> {
  if (file.size > PART_BYTES) throw damagedFile(`${file.path} is too large`);
  return file.read();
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

async function* logOf(file: Zipped, { commits }: Manifest): AsyncGenerator<LogLine> {
  let count = 0;
  for await (const text of linesOf(file.parts())) {
    if (text.trim() === '') continue;
    const line = jsonIn(text);
    count++;
    if (isBranch(line) && Number(line.format) > FORMAT) throw newerFile();
    // The line is used as it is, since parsing would put the keys of what it checks in another order.
    if (!lineSchema.safeParse(line).success)
      throw damagedFile(`line ${count} of its log cannot be read`);
    // Files come only from `files/`, where each is checked.
    yield { rulesFormat: 1, ...(line as object), files: undefined } as LogLine;
  }
  if (count !== commits) throw damagedFile(`its log has ${count} of ${commits} lines`);
}

async function contentsIn(files: Zipped[]): Promise<Contents> {
  // Unpacked and packed again, as Safari and the Finder do, it has a folder around it and litter beside it.
  const head = files.find(({ path }) => path.split('/').at(-1) === MANIFEST);
  const fields = head && jsonIn(new TextDecoder().decode(await wholeOf(head)));
  if (head && fields === undefined) throw damagedFile(`${MANIFEST} cannot be read`);
  if (!head || !isBranch(fields) || fields.kind !== KIND) throw new BadTableFile(TABLE_FILE.notOne);
  if (Number(fields.version) > VERSION) throw newerFile();
  const manifest = manifestSchema.safeParse(fields).data;
  if (!manifest) throw damagedFile(`${MANIFEST} cannot be read`);

  const root = head.path.slice(0, -MANIFEST.length);
  const log = files.find(({ path }) => path === root + LOG);
  if (!log) throw damagedFile('its log is missing');
  const uploads = files.flatMap((file) => {
    const name = file.path.slice((root + FILES).length);
    return file.path.startsWith(root + FILES) && UPLOAD_NAME.test(name)
      ? { name, read: () => wholeOf(file) }
      : [];
  });
  if (uploads.length !== manifest.files)
    throw damagedFile(`it has ${uploads.length} of its ${manifest.files} pictures and tracks`);
  return { manifest, uploads, log: () => logOf(log, manifest) };
}

export const withTableFile = <Result>(
  path: string,
  use: (contents: Contents) => Promise<Result>,
): Promise<Result> => withZip(path, TABLE_FILE, async (files) => use(await contentsIn(files)));
