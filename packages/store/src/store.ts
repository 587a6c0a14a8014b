/** One entry of one audience's feed. The store does not read `body`. */
export interface FeedRow {
  audience: string;
  id: string;
  body: unknown;
}

export interface Commit {
  /** The seat that sent the command, or a name for the server itself. */
  sender: string;
  /** Unique per table and sender. */
  commandId: string;
  /** In ms since the epoch. */
  at: number;
  /** The version of the events' format. */
  format: number;
  events: unknown[];
}

export interface NewCommit extends Commit {
  feed: FeedRow[];
}

export interface Snapshot {
  /** How many commits it covers. */
  head: number;
  format: number;
  state: unknown;
}

export interface StoredFile {
  name: string;
  bytes: Uint8Array;
}

/** A table is its commits, numbered from 1. Its head is the number of its last one. */
export interface Store {
  /**
   * Stores all of the commits durably, or none. Answers "behind" when the table's head is not
   * `head`, which is 0 for a new table.
   */
  append(table: string, head: number, commits: NewCommit[]): Promise<'stored' | 'behind'>;
  commitsAfter(table: string, head: number): Promise<Commit[]>;
  hasCommand(table: string, sender: string, commandId: string): Promise<boolean>;
  /** The newest `limit` entries before the entry `before`, oldest first; none if it is unknown. */
  feedPage(
    table: string,
    audience: string,
    page: { before?: string; limit: number },
  ): Promise<{ entries: unknown[]; more: boolean }>;
  /** Null when there is none, or it cannot be read: a snapshot is only a cache. */
  snapshot(table: string): Promise<Snapshot | null>;
  saveSnapshot(table: string, snapshot: Snapshot): Promise<void>;
  /** Null when the table has no upload of that name. */
  file(table: string, name: string): Promise<Uint8Array | null>;
  /** A name stands for its content, so a file that is there already is left as it is. */
  saveFiles(table: string, files: StoredFile[]): Promise<void>;

  setting(name: string): Promise<string | null>;
  saveSetting(name: string, value: string): Promise<void>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}
