// A pack as a file: a zip with a list of contents, one JSON file for each entry, and the pictures.
import type { Readable } from 'node:stream';
import {
  checkedEntry,
  eachOf,
  entryKey,
  isScene,
  type PrepEntry,
  type PrepPack,
  type RuleSet,
} from '@dodeca/engine';
import { describeIssue, idSchema, LIMITS, nameSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { HttpProblem } from '../http/problems.ts';
import { paced } from '../threads/pace.ts';
import { withZip, type ZipKind, type Zipped } from '../zips/read.ts';
import { type ToZip, zipped } from '../zips/write.ts';

const [KIND, VERSION, MANIFEST] = ['dodeca-pack', 1, 'pack.json'];
const MB = 2 ** 20;
/** Far more than any entry needs, and far less than would overflow the stack. */
const DEEPEST = 32;

const refusal = (message: string): HttpProblem => new HttpProblem(400, message);

export const PACK: ZipKind = {
  noun: 'a pack',
  megabytes: LIMITS.packMegabytes,
  unpackedMegabytes: LIMITS.packMegabytes,
  notOne: 'That file is not a pack. A pack’s name ends in .dodecapack.',
  refusal,
  damaged: (why) => refusal(`The pack is damaged: ${why.replace(/\.$/, '')}.`),
};

export const packNameSchema = textSchema(LIMITS.tableNameLength);

const headSchema = z.object({ kind: z.literal(KIND), version: z.int() });

const manifestSchema = headSchema.extend({
  id: idSchema,
  name: packNameSchema,
  rules: z.object({ id: idSchema, name: nameSchema }),
  nouns: z
    .record(idSchema, nameSchema)
    .refine((nouns) => Object.keys(nouns).length <= 50, 'can number at most 50'),
  entries: z
    .array(z.unknown())
    .min(1)
    .max(LIMITS.packEntries)
    .pipe(z.array(z.object({ kind: idSchema, id: idSchema }))),
});

const pathOf = ({ kind, id }: Pick<PrepEntry, 'kind' | 'id'>): string =>
  `entries/${kind}/${id}.json`;

function checkSizes(parts: { path: string; size: number }[]): void {
  const large = parts.find(({ size }) => size > LIMITS.packEntryMegabytes * MB);
  if (large)
    throw refusal(
      `${large.path} is over ${LIMITS.packEntryMegabytes} MB, which is the most for one thing in a pack.`,
    );
  if (parts.reduce((sum, { size }) => sum + size, 0) > LIMITS.packTextMegabytes * MB)
    throw refusal(
      `A pack can hold ${LIMITS.packTextMegabytes} MB beside its pictures, and this is more.`,
    );
}

function checkCounts(entries: PrepEntry[]): void {
  const creatures = entries.filter(isScene).flatMap(({ data }) => Object.keys(data.creatures));
  const most = (count: number, what: string): HttpProblem =>
    refusal(`A pack can hold ${count.toLocaleString('en')} ${what}, and this has more.`);
  if (entries.length > LIMITS.packEntries) throw most(LIMITS.packEntries, 'things');
  if (creatures.length > LIMITS.packCreatures) throw most(LIMITS.packCreatures, 'placed creatures');
}

function checked(...[how, given]: Parameters<typeof checkedEntry>): PrepEntry {
  const result = checkedEntry(how, given);
  if (result.ok) return result.entry;
  const { data: named } = z.object({ name: packNameSchema }).safeParse(given.data);
  throw refusal(`In ${named ? `“${named.name}”, ` : ''}${pathOf(given)}: ${result.reason}`);
}

/** Refuses one that could not be read again. */
export async function zipOfPack(
  rules: RuleSet,
  { entries, ...pack }: PrepPack,
  uploads: ToZip[],
): Promise<Readable> {
  checkCounts(entries);
  const manifest = {
    kind: KIND,
    version: VERSION,
    ...pack,
    entries: entries.map(({ kind, id }) => ({ kind, id })),
  };
  const written = eachOf(entries, (entry) => {
    checked({ rules, fits: true }, entry);
    return { path: pathOf(entry), bytes: Buffer.from(JSON.stringify(entry.data)) };
  });
  const texts = [
    { path: MANIFEST, bytes: Buffer.from(JSON.stringify(manifest, null, 2)) },
    ...(await paced(written)),
  ];
  checkSizes(texts.map(({ path, bytes }) => ({ path, size: bytes.length })));
  const parts = texts.map(({ path, bytes }): ToZip => ({
    path,
    compress: true,
    read: () => Promise.resolve(bytes),
  }));
  return zipped([...parts, ...uploads]);
}

const isDeeper = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((each) => isDeeper(each, depth - 1)));

function parsedJson(bytes: Buffer, path: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw PACK.damaged(`${path} is not ${error instanceof SyntaxError ? 'JSON' : 'in UTF-8'}`);
  }
}

async function jsonIn(file: Zipped): Promise<unknown> {
  const value = parsedJson(await file.read(), file.path);
  if (isDeeper(value, DEEPEST)) throw PACK.damaged(`${file.path} is nested too deep`);
  return value;
}

async function manifestIn(files: Map<string, Zipped>): Promise<z.output<typeof manifestSchema>> {
  const file = files.get(MANIFEST);
  if (!file) throw refusal(`That zip is not a pack: it has no ${MANIFEST}.`);
  checkSizes([file]);
  const given = await jsonIn(file);
  const { data: head } = headSchema.safeParse(given);
  if (!head) throw refusal(`That zip is not a pack: its ${MANIFEST} is of something else.`);
  if (head.version > VERSION)
    throw refusal('The pack was made by a newer version of Dodeca. Upgrade this one first.');
  const { data, error } = manifestSchema.safeParse(given);
  if (error)
    throw refusal(
      `In ${MANIFEST}: ${describeIssue(error)} See ${error.issues[0]?.path.join('.')}.`,
    );
  return data;
}

async function packIn(files: Map<string, Zipped>, rules: RuleSet): Promise<PrepPack> {
  const { kind: _kind, version: _version, entries: listed, ...pack } = await manifestIn(files);
  const parts = new Map<string, { kind: string; id: string; file: Zipped }>();
  for (const each of listed) {
    const file = files.get(pathOf(each));
    if (!file) throw PACK.damaged(`${pathOf(each)} is missing`);
    if (parts.has(entryKey(each))) throw PACK.damaged(`${MANIFEST} lists ${pathOf(each)} twice`);
    if (!(each.kind in pack.nouns)) throw PACK.damaged(`${MANIFEST} has no noun for ${each.kind}`);
    parts.set(entryKey(each), { ...each, file });
  }
  checkSizes([...parts.values()].map(({ file }) => file));
  const entries: PrepEntry[] = [];
  const how = { rules, fits: pack.rules.id === rules.id };
  for (const { file, ...each } of parts.values())
    entries.push(checked(how, { ...each, data: await jsonIn(file) }));
  checkCounts(entries);
  return { ...pack, entries };
}

/** Every entry is checked, for a table with these rules. The files can be read until `use` is done. */
export const withPack = <Result>(
  path: string,
  rules: RuleSet,
  use: (pack: PrepPack, files: Map<string, Zipped>) => Promise<Result>,
): Promise<Result> =>
  withZip(path, PACK, async (zip) => {
    const files = new Map(zip.map((file) => [file.path, file]));
    return use(await packIn(files, rules), files);
  });
