import { CACHE_FORMAT, entriesIn, type TableState } from '@dodeca/engine';
import type { Services } from './services.ts';

const LEAST_COMMITS = 250;
/** Writing a state costs by its size, so a large table waits longer and each commit pays the same share. */
const COMMITS_PER_CREATURE = 4;
const COMMITS_PER_PAGE = 0.25;

export const snapshotEvery = ({ room, game }: TableState): number =>
  Math.max(
    LEAST_COMMITS,
    COMMITS_PER_CREATURE * Object.keys(game.creatures).length +
      COMMITS_PER_PAGE * room.pages.reduce((count, volume) => count + entriesIn(volume).length, 0),
  );

/** The one that a table was loaded from, or zeroes. */
export interface LastSnapshot {
  head: number;
  logBytes: number;
}

/** Keeps one table's snapshot near its head, and with it the size of its log. */
export class Snapshots {
  /** As of the last snapshot. */
  logBytes: number;
  readonly #table: string;
  readonly #services: Services;
  #head: number;
  #due: number;
  #saving: Promise<void> = Promise.resolve();

  constructor(table: string, state: TableState, snapshot: LastSnapshot, services: Services) {
    this.#table = table;
    this.#services = services;
    this.#head = snapshot.head;
    this.logBytes = snapshot.logBytes;
    this.#due = snapshot.head + snapshotEvery(state);
  }

  advance(state: TableState, head: number): void {
    if (head >= this.#due) void this.save(state, head);
  }

  /** It never fails: a snapshot is only a cache. */
  save(state: TableState, head: number): Promise<void> {
    const { store, log } = this.#services;
    this.#due = head + snapshotEvery(state);
    return (this.#saving = this.#saving
      .then(async () => {
        if (head <= this.#head) return;
        this.logBytes = await store.saveSnapshot(this.#table, {
          head,
          format: CACHE_FORMAT,
          state,
        });
        this.#head = head;
      })
      .catch((error: unknown) =>
        log.warn({ err: error, table: this.#table }, 'a snapshot failed'),
      ));
  }

  settled(): Promise<void> {
    return this.#saving;
  }
}
