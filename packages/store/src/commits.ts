import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { run, valuesOf } from './by-hand.ts';
import { type Database, isSqlite } from './schema.ts';
import { type Commit, DamagedCommit } from './store.ts';

export async function commitsAfter(
  db: Database,
  table: string,
  head: number,
  most?: number,
): Promise<Commit[]> {
  const rows = await db
    .selectFrom('commits')
    .select(['position', 'sent_by', 'command_id', 'at', 'format', 'rules_format', 'events'])
    .where('table_id', '=', table)
    .where('position', '>', head)
    .orderBy('position')
    .$if(most !== undefined, (query) => query.limit(most ?? 0))
    .execute();
  return rows.map((row, index) => {
    const position = head + index + 1;
    const events = row.position === position ? readEvents(row.events) : null;
    if (!events)
      throw new DamagedCommit(`Commit ${position} of table ${table} is damaged or missing.`);
    return {
      sender: row.sent_by,
      commandId: row.command_id,
      at: Number(row.at),
      format: row.format,
      rulesFormat: row.rules_format,
      events,
    };
  });
}

function readEvents(json: string): unknown[] | null {
  try {
    const events: unknown = JSON.parse(json);
    return Array.isArray(events) ? events : null;
  } catch {
    return null;
  }
}

export async function hasCommand(
  db: Database,
  table: string,
  sender: string,
  commandId: string,
): Promise<boolean> {
  const row = await db
    .selectFrom('commits')
    .select('position')
    .where('table_id', '=', table)
    .where('sent_by', '=', sender)
    .where('command_id', '=', commandId)
    .executeTakeFirst();
  return row !== undefined;
}

export async function headAt(db: Database, table: string, time: number): Promise<number> {
  const row = await db
    .selectFrom('commits')
    .select('position')
    .where('table_id', '=', table)
    .where('at', '<=', time)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.position ?? 0;
}

export async function logBytes(
  db: Database,
  table: string,
  head: number,
  upTo: number,
): Promise<number> {
  const { bytes } = await db
    .selectFrom('commits')
    .select(sql<number | string | null>`sum(octet_length(events))`.as('bytes'))
    .where('table_id', '=', table)
    .where('position', '>', head)
    .where('position', '<=', upTo)
    .executeTakeFirstOrThrow();
  return Number(bytes);
}

const TABLES_PER_QUERY = 1000;

/** With `hold`, no other node can delete one of the tables until the transaction ends. */
export async function heads(
  db: Database,
  tables: string[],
  hold = false,
): Promise<Map<string, number>> {
  const locking = hold && !isSqlite(db) ? 'for key share' : '';
  const found = new Map<string, number>();
  for (let start = 0; start < tables.length; start += TABLES_PER_QUERY) {
    const wanted = tables.slice(start, start + TABLES_PER_QUERY);
    const { rows } = await run<{ id: string; head: number | null }>(
      db,
      `with wanted (id) as (${valuesOf(db, wanted.length, 1)})
      select id, (
        select position from commits where table_id = id order by position desc limit 1 ${locking}
      ) as head from wanted`,
      wanted,
    );
    for (const { id, head } of rows) found.set(id, head ?? 0);
  }
  return found;
}

const SEARCHED_AT_ONCE = 500;

/** Whether an id is in any event of a table. Other work goes on while it looks. */
export async function mentions(db: Database, table: string, id: string): Promise<boolean> {
  const head = (await heads(db, [table])).get(table) ?? 0;
  for (let done = 0; done < head; done += SEARCHED_AT_ONCE) {
    const row = await db
      .selectFrom('commits')
      .select('position')
      .where('table_id', '=', table)
      .where('position', '>', done)
      .where('position', '<=', done + SEARCHED_AT_ONCE)
      .where('events', 'like', `%${id}%`)
      .limit(1)
      .executeTakeFirst();
    if (row) return true;
    await nextTurn();
  }
  return false;
}

/** Whatever could be the id of a file, in the next few commits after `head`. */
export async function idsAfter(
  db: Database,
  table: string,
  head: number,
): Promise<{ ids: string[]; commits: number }> {
  const rows = await db
    .selectFrom('commits')
    .select('events')
    .where('table_id', '=', table)
    .where('position', '>', head)
    .where('position', '<=', head + SEARCHED_AT_ONCE)
    .execute();
  return {
    ids: rows.flatMap(({ events }) => events.match(/[a-z0-9]{16,}/g) ?? []),
    commits: rows.length,
  };
}

export async function lastSentBy(db: Database, table: string, sender: string): Promise<number> {
  const row = await db
    .selectFrom('commits')
    .select(({ fn }) => fn.max('position').as('position'))
    .where('table_id', '=', table)
    .where('sent_by', '=', sender)
    .executeTakeFirst();
  return row?.position ?? 0;
}
