/** One entry of one audience's feed. `body` is any JSON. */
export interface FeedRow {
  audience: string;
  id: string;
  body: unknown;
  /** What a search looks through. */
  words: string;
}

export interface FiledRow extends Pick<FeedRow, 'audience' | 'body'> {
  /** Of the commit that brought it. */
  position: number;
}

export interface FeedQuery {
  limit: number;
  /** The id of an entry. One that is unknown gives an empty page. */
  before?: string;
  /** The last commit to look at. */
  upTo?: number;
  /** Only entries whose words hold all of these. */
  words?: string[];
  /** Only entries whose body, as JSON, holds one of these. SQLite also takes them in another case. */
  holding?: string[];
}

export interface Commit {
  /** The seat that sent the command, or a name for the server itself. */
  sender: string;
  /** Unique per table and sender. */
  commandId: string;
  /** In ms since the epoch. */
  at: number;
  /** The versions of the events' format: the engine's, and the rule set's. */
  format: number;
  rulesFormat: number;
  events: unknown[];
}

export type Rewritten = Pick<NewCommit, 'format' | 'rulesFormat' | 'events' | 'files'>;

export interface NewCommit extends Commit {
  feed: FeedRow[];
  /** What its events refer to. */
  files?: StoredFile[];
}

export interface Snapshot {
  /** How many commits it covers. */
  head: number;
  format: number;
  state: unknown;
}

/** One item of any JSON for each of some commits in a row. */
export interface Summaries {
  /** The position of the last of them. */
  head: number;
  format: number;
  list: unknown[];
}

export interface StoredFile {
  name: string;
  bytes: Uint8Array;
}

/** A row that cannot be read, as opposed to a database that cannot be reached. */
export class DamagedCommit extends Error {}

/** The database went away at the very moment of a commit, and stayed away. It may or may not have gone through. */
export class InDoubt extends Error {}

/** What was to be staged is being stored by other work, or is a table that is there already. */
export class Taken extends Error {}

/**
 * A table is its commits, numbered from 1. Its head is the number of its last one. A write that
 * succeeds is on disk, and one that fails has left nothing, unless it throws `InDoubt`.
 */
export interface Store {
  /**
   * Stores all of the commits durably, or none. Answers "behind" when the table's head is not
   * `head`, which is 0 for a new table.
   */
  append(table: string, head: number, commits: NewCommit[]): Promise<'stored' | 'behind'>;
  commitsAfter(table: string, head: number, most?: number): Promise<Commit[]>;
  /** The last commit that was made by a time, or 0. */
  headAt(table: string, time: number): Promise<number>;
  /** A table that does not exist has head 0. */
  heads(tables: string[]): Promise<Map<string, number>>;
  tableIds(): Promise<string[]>;
  /** The time of the latest commit at any table. */
  playedAt(): Promise<number | null>;

  /** With its feed, caches and files. */
  deleteTable(table: string): Promise<void>;
  hasCommand(table: string, sender: string, commandId: string): Promise<boolean>;
  /** The position of a sender's latest commit, or 0. */
  lastSentBy(table: string, sender: string): Promise<number>;
  /** The newest entries of these audiences together, oldest first. */
  feedPage(
    table: string,
    audiences: string[],
    query: FeedQuery,
  ): Promise<{ rows: FiledRow[]; more: boolean }>;
  /** Every audience's entries from the commits after `head`, up to and with `upTo`. */
  feedBetween(table: string, head: number, upTo: number): Promise<FiledRow[]>;
  /** The commit that brought an entry of one of these audiences. */
  positionOf(table: string, audiences: string[], entry: string): Promise<number | null>;

  /**
   * Gives every commit of a table new events, and drops its caches. One process does so at a time.
   * `rewrite` is asked unless an earlier try can be finished, and gives null if there is nothing to do.
   * Until the last commit has its new events, the others must not be read. Gives how many changed.
   */
  rewriteLog(
    table: string,
    rewrite: (head: number) => Promise<AsyncIterable<Rewritten> | null>,
    signal?: AbortSignal,
  ): Promise<number>;

  /** The latest of a format that can be read, with the size of the log that it covers. */
  snapshot(
    table: string,
    format: number,
    upTo?: number,
  ): Promise<(Snapshot & { logBytes: number }) | null>;
  /** Gives the size of the log that it covers. Earlier ones are thinned out, to a fraction of that size. */
  saveSnapshot(table: string, snapshot: Snapshot): Promise<number>;
  /** The first few that end after `head`. They may overlap, or leave gaps. */
  summariesAfter(table: string, format: number, head: number): Promise<Summaries[]>;
  saveSummaries(table: string, summaries: Summaries): Promise<void>;
  /** Null when the table has no upload of that name. */
  file(table: string, name: string): Promise<Uint8Array | null>;
  /** Those of them that the table has. */
  files(table: string, names: string[]): Promise<StoredFile[]>;
  fileNames(table: string): Promise<string[]>;
  fileBytes(table: string): Promise<number>;
  deleteFile(table: string, name: string): Promise<void>;
  /** A name stands for its content, so a file that is there already is left as it is. */
  saveFiles(table: string, files: StoredFile[]): Promise<void>;

  /** `fill` stores a new table piece by piece. It is not listed until that ends, and goes if that fails. */
  stageTable<Result>(table: string, fill: () => Promise<Result>): Promise<Result>;
  /**
   * `work` saves a file or a folder of that name, and has a command stored that mentions its last
   * part. If it fails, they go, unless the log mentions them. A star and a slash before an id stand
   * for all, in any folder, whose names begin with it.
   */
  stageUpload<Result>(table: string, name: string, work: () => Promise<Result>): Promise<Result>;
  /**
   * `work` saves the files that it is given, which are those of `names` that the table lacks, and has a
   * command stored. If it fails, they go, but for any whose name's last part the log has come to mention.
   */
  stageFiles<Result>(
    table: string,
    names: string[],
    work: (lacking: Set<string>) => Promise<Result>,
  ): Promise<Result>;
  /** Deletes what was staged by a process that has died, and the files of deleted tables. */
  clearLeftovers(): Promise<void>;

  setting(name: string): Promise<string | null>;
  saveSetting(name: string, value: string): Promise<void>;
  /** Saves the value unless there is one, and gives the one that stands. */
  settleSetting(name: string, value: string): Promise<string>;
  /** Between the slices of a long write, does what would otherwise pile up and then hold up all play. */
  writeBack(): Promise<void>;
  /** Finds out by trying. */
  canWrite(): Promise<boolean>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}
