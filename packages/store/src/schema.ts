import { type ColumnType, type Kysely, SqliteAdapter } from 'kysely';

/** JSON is kept as text, since `jsonb` would reorder its keys. */
type Json = string;
/** Gzipped JSON. */
type Packed = Uint8Array;

export interface Schema {
  commits: {
    table_id: string;
    position: number;
    sent_by: string;
    command_id: string;
    /** PostgreSQL gives a `bigint` back as a string. */
    at: ColumnType<number | string, number, never>;
    format: number;
    rules_format: number;
    events: Json;
  };
  /** Commits in a newer format, on their way into `commits`. */
  rewritten: Pick<
    Schema['commits'],
    'table_id' | 'position' | 'format' | 'rules_format' | 'events'
  >;
  feed: {
    table_id: string;
    audience: string;
    /** The commit that brought the entry, and the entry's place in that commit. */
    position: number;
    ordinal: number;
    id: string;
    body: Json;
    words: string;
  };
  snapshots: {
    table_id: string;
    head: number;
    format: number;
    log_bytes: ColumnType<number | string, number, number>;
    /** 1 if it stays when there is a later one. */
    kept: number;
    state: Packed;
  };
  summaries: { table_id: string; head: number; format: number; body: Packed };
  files: { table_id: string; name: string; bytes: Uint8Array };
  settings: { name: string; value: string };
}

export type Database = Kysely<Schema>;

export const isSqlite = (db: Database): boolean =>
  db.getExecutor().adapter instanceof SqliteAdapter;

/** Each table's primary key, by which a backup pages through it. */
export const KEYS: { [Name in keyof Schema]: (keyof Schema[Name] & string)[] } = {
  commits: ['table_id', 'position'],
  feed: ['table_id', 'audience', 'position', 'ordinal'],
  rewritten: ['table_id', 'position'],
  snapshots: ['table_id', 'head'],
  summaries: ['table_id', 'head'],
  files: ['table_id', 'name'],
  settings: ['name'],
};

export const TABLES = Object.keys(KEYS) as (keyof Schema)[];
