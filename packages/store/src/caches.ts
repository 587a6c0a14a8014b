// Snapshots and summaries can be made again from the log, so one that cannot be read counts as missing.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { logBytes } from './commits.ts';
import type { Database } from './schema.ts';
import type { Snapshot, Summaries } from './store.ts';

export const CACHES = ['snapshots', 'summaries'] as const;

/** A snapshot is kept for good once the log has grown by this many times its size since the last that was. */
const SPACING = 3;
const PAGES_AT_ONCE = 6;

export const pack = (value: unknown): Promise<Buffer> =>
  promisify(gzip)(JSON.stringify(value), { level: 3, chunkSize: 2 ** 16 });

const unzip = (bytes: Uint8Array): Promise<Buffer | null> =>
  promisify(gunzip)(new Uint8Array(bytes), { chunkSize: 2 ** 17 }).catch(() => null);

/** What passes gzip's checksum is what was packed. Each has a turn of the event loop to itself. */
async function parse(json: Buffer): Promise<unknown> {
  await nextTurn();
  return JSON.parse(json.toString());
}

export async function snapshot(
  db: Database,
  table: string,
  format: number,
  upTo?: number,
): Promise<(Snapshot & { logBytes: number }) | null> {
  const row = await db
    .selectFrom('snapshots')
    .select(['head', 'state', 'log_bytes'])
    .where((where) => where.and({ table_id: table, format }))
    .$if(upTo !== undefined, (query) => query.where('head', '<=', upTo ?? 0))
    .orderBy('head', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!row) return null;
  const json = await unzip(row.state);
  return json
    ? { head: row.head, format, state: await parse(json), logBytes: Number(row.log_bytes) }
    : snapshot(db, table, format, row.head - 1);
}

export async function saveSnapshot(
  db: Database,
  table: string,
  { head, format, state }: Snapshot & { state: Buffer },
): Promise<number> {
  const earlier = db
    .selectFrom('snapshots')
    .select(['head', 'log_bytes'])
    .where((where) => where.and({ table_id: table, format }))
    .where('head', '<', head)
    .orderBy('head', 'desc')
    .limit(1);
  const last = await earlier.executeTakeFirst();
  const lastKept = await earlier.where('kept', '=', 1).executeTakeFirst();
  const bytes = Number(last?.log_bytes ?? 0) + (await logBytes(db, table, last?.head ?? 0, head));
  const kept = Number(bytes - Number(lastKept?.log_bytes ?? 0) >= SPACING * state.length);
  await db
    .deleteFrom('snapshots')
    .where('table_id', '=', table)
    .where('head', '<=', head)
    .where((where) => where('kept', '=', 0).or('format', '!=', format).or('head', '=', head))
    .execute();
  await db
    .insertInto('snapshots')
    .values({ table_id: table, head, format, log_bytes: bytes, kept, state })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return bytes;
}

export async function summariesAfter(
  db: Database,
  table: string,
  format: number,
  head: number,
): Promise<Summaries[]> {
  const rows = await db
    .selectFrom('summaries')
    .select(['head', 'body'])
    .where((where) => where.and({ table_id: table, format }))
    .where('head', '>', head)
    .orderBy('head')
    .limit(PAGES_AT_ONCE)
    .execute();
  const pages: Summaries[] = [];
  for (const { last, unzipping } of rows.map((row) => ({
    last: row.head,
    unzipping: unzip(row.body),
  }))) {
    const json = await unzipping;
    if (json) pages.push({ head: last, format, list: (await parse(json)) as unknown[] });
  }
  return pages;
}

export async function saveSummaries(
  db: Database,
  table: string,
  { head, format }: Summaries,
  body: Buffer,
): Promise<void> {
  await db
    .insertInto('summaries')
    .values({ table_id: table, head, format, body })
    .onConflict((conflict) => conflict.columns(['table_id', 'head']).doUpdateSet({ format, body }))
    .execute();
}

export async function deleteCaches(db: Database, table: string): Promise<void> {
  for (const name of CACHES) await db.deleteFrom(name).where('table_id', '=', table).execute();
}
