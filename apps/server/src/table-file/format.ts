// A table file is a zip of `table.json`, `log.jsonl` with a commit on each line, and `files/`.

import { idSchema, LIMITS } from '@dodeca/protocol';
import type { Commit, StoredFile } from '@dodeca/store';
import { z } from 'zod';
import type { Filed } from '../tables/feed.ts';
import { tooBig, type ZipKind } from '../zips/read.ts';

export const MANIFEST = 'table.json';
export const LOG = 'log.jsonl';
export const FILES = 'files/';
export const KIND = 'dodeca-table';
/** Of the file's layout. Each commit has its own format too. */
export const VERSION = 1;

export const UPLOAD_NAME =
  /^(pictures\/[a-z0-9]{1,64}\/\d{1,2}-\d{1,3}-\d{1,3}|(faces|handouts|originals|texts|tracks)\/[a-z0-9]{1,64})$/;

/** What is wrong with a file, in words for whoever brought it. */
export class BadTableFile extends Error {}

export const damagedFile = (why: string): BadTableFile =>
  new BadTableFile(`The table file is damaged: ${why}. Export or download it again.`);

export const TABLE_FILE: ZipKind = {
  noun: 'a table file',
  megabytes: LIMITS.tableFileMegabytes,
  unpackedMegabytes: 2 * LIMITS.tableFileMegabytes,
  notOne: 'That is not a table file. Export one from Dodeca; its name ends in .dodeca.',
  refusal: (message) => new BadTableFile(message),
  damaged: damagedFile,
};

export const FILE_TOO_BIG = tooBig(TABLE_FILE);

export const newerFile = (): BadTableFile =>
  new BadTableFile(
    'The table file was made by a newer version of Dodeca. Upgrade Dodeca to import it.',
  );

export const manifestSchema = z.object({
  kind: z.literal(KIND),
  version: z.int().min(1),
  name: z.string(),
  rules: z.string(),
  commits: z.int().min(1),
  files: z.int().min(0),
  /** Set when it lacks what players kept from the GM. */
  leavesOut: z.string().optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

const line = z.array(z.union([z.string(), z.object({ strong: z.string() })]));
const portrait = z.looseObject({ name: z.string(), art: z.string(), color: z.number() });
const sum = {
  dice: z.array(z.looseObject({ sides: z.int().min(1).max(1_000_000), face: z.number() })),
  modifiers: z.array(z.object({ name: z.string(), amount: z.number() })),
  total: z.number(),
};

const finds = z.array(z.object({ id: z.string(), name: z.string(), count: z.number() }));

/** As much of an entry as drawing it relies on. */
const entry = z.looseObject({
  id: idSchema,
  action: z.string().nullable(),
  at: z.int().min(0).max(8e15),
  line,
  card: z
    .looseObject({
      title: z.string(),
      verdict: z.object({ word: z.string(), tone: z.string() }),
      rolls: z.array(z.looseObject({ who: portrait, basis: z.string(), ...sum })),
      ruling: z.string().nullable(),
      damage: z.looseObject({ source: z.string(), ...sum }).nullable(),
      outcome: line,
    })
    .optional(),
  reverses: z.object({ actions: z.array(z.string()), cancels: z.string().optional() }).optional(),
  finds: z.object({ monsters: finds, treasure: finds }).optional(),
  speech: z
    .looseObject({
      name: z.string(),
      who: portrait.nullable(),
      parts: z.array(z.union([z.string(), z.object({ total: z.number() })])),
    })
    .optional(),
});

export const lineSchema = z.object({
  sender: idSchema,
  commandId: idSchema,
  at: z.int().min(0).max(8e15),
  format: z.int().min(1),
  rulesFormat: z.int().min(1).optional(),
  events: z.array(z.looseObject({ type: z.string() })),
  feed: z.array(
    z.object({
      channel: z.string().regex(/^(gm|party|gallery|(heard|seat|private):[a-z0-9-]{1,64})$/),
      entry,
    }),
  ),
});

export interface LogLine extends Commit {
  /** The texts that an upgrade has taken out of its events. */
  files?: StoredFile[];
  feed: Omit<Filed, 'position'>[];
}

/** A table on its way in or out. Both lists can be gone through more than once. */
export interface Contents {
  manifest: Manifest;
  log(): AsyncIterable<LogLine>;
  uploads: { name: string; read(): Promise<Uint8Array> }[];
}
