import { openTable, type RuleSet } from '@dodeca/engine';
import { idSchema } from '@dodeca/protocol';
import type { Sockets } from '../sockets/guest.ts';
import { LiveTable } from './live-table.ts';
import { loadTable } from './loading.ts';
import { commitOf } from './log.ts';
import type { Services } from './services.ts';

const IDLE_MS = 5 * 60_000;

interface Entry {
  table: Promise<LiveTable | null>;
  idle: NodeJS.Timeout;
}

/** The tables in memory: each is loaded when it is asked for, and let go when it has stood empty. */
export class Tables {
  readonly #io: Sockets;
  readonly #services: Services;
  readonly #entries = new Map<string, Entry>();
  readonly #deleting = new Set<string>();
  #closed = false;

  constructor(io: Sockets, services: Services) {
    this.#io = io;
    this.#services = services;
  }

  async create(rules: RuleSet, name: string, gmKeyHash: string): Promise<string> {
    const { chance, store } = this.#services;
    const id = chance.id();
    const commit = commitOf(openTable(rules, name, gmKeyHash, chance), null, this.#services);
    const stored = (await store.append(id, 0, [commit])) === 'stored';
    return stored ? id : this.create(rules, name, gmKeyHash);
  }

  async open(id: string): Promise<LiveTable | null> {
    if (this.#closed) throw new Error('The server is stopping.');
    if (!idSchema.safeParse(id).success || this.#deleting.has(id)) return null;
    const entry = this.#entries.get(id) ?? {
      table: this.#load(id),
      idle: setTimeout(() => void this.#releaseIfEmpty(id), IDLE_MS).unref(),
    };
    this.#entries.set(id, entry);
    entry.idle.refresh();
    return entry.table;
  }

  /** For good. Whoever is at it is sent away. */
  async delete(id: string): Promise<void> {
    const table = await this.open(id);
    const deleted = this.#dismantle(id, table);
    // It must not be loaded again from the rows that are about to go.
    this.#forget(id);
    this.#deleting.add(id);
    await deleted.finally(() => this.#deleting.delete(id));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([...this.#entries.keys()].map((id) => this.#release(id)));
  }

  async #dismantle(id: string, table: LiveTable | null): Promise<void> {
    await table?.close();
    try {
      await this.#services.store.deleteTable(id);
      table?.gathering.disperse({ code: 'deleted', reason: 'The GM has deleted this table.' });
    } catch (error) {
      table?.gathering.disperse(null);
      throw error;
    }
  }

  async #load(id: string): Promise<LiveTable | null> {
    let table: LiveTable | null = null;
    try {
      const stored = await loadTable(id, this.#services);
      table = stored && new LiveTable(id, stored, this.#io, this.#services);
      return table;
    } finally {
      if (!table) this.#forget(id);
    }
  }

  async #releaseIfEmpty(id: string): Promise<void> {
    const entry = this.#entries.get(id);
    const table = await entry?.table.catch(() => null);
    if (table?.gathering.isEmpty) await this.#release(id);
    else entry?.idle.refresh();
  }

  async #release(id: string): Promise<void> {
    const table = this.#entries.get(id)?.table;
    this.#forget(id);
    await (await table)?.close();
  }

  #forget(id: string): void {
    clearTimeout(this.#entries.get(id)?.idle);
    this.#entries.delete(id);
  }
}
