import { sql } from 'kysely';
import type { Database } from './schema.ts';
import type { Store } from './store.ts';

export async function feedPage(
  db: Database,
  ...[table, audience, { before, limit }]: Parameters<Store['feedPage']>
): ReturnType<Store['feedPage']> {
  let feed = db.selectFrom('feed').where('table_id', '=', table).where('audience', '=', audience);

  if (before !== undefined) {
    // Should an id repeat, starting from its first use ensures that paging back comes to an end.
    const cursor = await feed
      .select(['position', 'ordinal'])
      .where('id', '=', before)
      .orderBy('position')
      .orderBy('ordinal')
      .limit(1)
      .executeTakeFirst();
    if (!cursor) return { entries: [], more: false };
    feed = feed.where(sql<boolean>`(position, ordinal) < (${cursor.position}, ${cursor.ordinal})`);
  }

  const rows = await feed
    .select('body')
    .orderBy('position', 'desc')
    .orderBy('ordinal', 'desc')
    .limit(limit + 1)
    .execute();
  const page = rows.slice(0, limit).reverse();
  return { entries: page.map(({ body }): unknown => JSON.parse(body)), more: rows.length > limit };
}
