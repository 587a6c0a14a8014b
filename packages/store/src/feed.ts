import { type RawBuilder, sql } from 'kysely';
import type { Database, Schema } from './schema.ts';
import type { FiledRow, Store } from './store.ts';

interface Place {
  position: number;
  ordinal: number;
}

const inOrder = (a: Place, b: Place): number => a.position - b.position || a.ordinal - b.ordinal;

const filed = ({
  audience,
  position,
  body,
}: Pick<Schema['feed'], 'audience' | 'position' | 'body'>): FiledRow => ({
  audience,
  position,
  body: JSON.parse(body),
});

/** Should an id repeat, starting from its first use ensures that paging back comes to an end. */
async function placeOf(
  db: Database,
  table: string,
  audiences: string[],
  id: string,
): Promise<Place | undefined> {
  const places = await db
    .selectFrom('feed')
    .select(['position', 'ordinal'])
    .where('table_id', '=', table)
    .where('audience', 'in', audiences)
    .where('id', '=', id)
    .execute();
  return places.sort(inOrder)[0];
}

export const positionOf = async (
  db: Database,
  ...args: Parameters<Store['positionOf']>
): Promise<number | null> => (await placeOf(db, ...args))?.position ?? null;

const like = (column: 'words' | 'body', text: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

export async function feedPage(
  db: Database,
  ...[table, audiences, { before, limit, upTo, words = [], holding }]: Parameters<Store['feedPage']>
): ReturnType<Store['feedPage']> {
  let feed = db.selectFrom('feed').where('table_id', '=', table);
  if (upTo !== undefined) feed = feed.where('position', '<=', upTo);
  for (const word of words) feed = feed.where(like('words', word));
  if (holding) feed = feed.where((where) => where.or(holding.map((text) => like('body', text))));
  if (before !== undefined) {
    const cursor = await placeOf(db, table, audiences, before);
    if (!cursor || cursor.position > (upTo ?? Infinity)) return { rows: [], more: false };
    feed = feed.where(sql<boolean>`(position, ordinal) < (${cursor.position}, ${cursor.ordinal})`);
  }
  // One query for all of them would sort the whole feed, where each of these walks an index.
  const pages = audiences.map((audience) =>
    feed
      .where('audience', '=', audience)
      .select(['audience', 'position', 'ordinal', 'body'])
      .orderBy('position', 'desc')
      .orderBy('ordinal', 'desc')
      .limit(limit + 1)
      .execute(),
  );
  const rows = (await Promise.all(pages)).flat().sort(inOrder);
  return { rows: rows.slice(-limit).map(filed), more: rows.length > limit };
}

export async function feedBetween(
  db: Database,
  table: string,
  head: number,
  upTo: number,
): Promise<FiledRow[]> {
  const rows = await db
    .selectFrom('feed')
    .select(['audience', 'position', 'body'])
    .where('table_id', '=', table)
    .where('position', '>', head)
    .where('position', '<=', upTo)
    .orderBy('position')
    .orderBy('ordinal')
    .execute();
  return rows.map(filed);
}
