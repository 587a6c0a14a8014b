// Each command runs a few statements, and building one with Kysely costs more than SQLite takes to run it.

import { CompiledQuery, type QueryResult } from 'kysely';
import { type Database, isSqlite } from './schema.ts';

export const run = <Row>(
  db: Database,
  sql: string,
  parameters: unknown[] = [],
): Promise<QueryResult<Row>> => db.executeQuery<Row>(CompiledQuery.raw(sql, parameters));

/** A `values` list with a mark for each parameter. */
export function valuesOf(db: Database, rows: number, columns: number): string {
  if (isSqlite(db)) return `values ${`,(${',?'.repeat(columns).slice(1)})`.repeat(rows).slice(1)}`;
  const marks = (row: number): string[] =>
    Array.from({ length: columns }, (_, column) => `$${row * columns + column + 1}`);
  return `values ${Array.from({ length: rows }, (_, row) => `(${marks(row).join()})`).join()}`;
}
