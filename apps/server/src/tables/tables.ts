import { setTimeout as sleep } from 'node:timers/promises';
import type { Decision } from '@dodeca/engine';
import { idSchema } from '@dodeca/protocol';
import { reject, STOPPING } from '../http/problems.ts';
import type { Bulletin } from '../nodes/nodes.ts';
import type { Sockets } from '../sockets/subscriber.ts';
import { DELETED } from './admission.ts';
import { LiveTable } from './live-table.ts';
import { loadTable } from './loading.ts';
import { commitOf } from './log.ts';
import type { Running } from './services.ts';

export const IDLE_SECONDS = 300;
/** How often a node looks for commits whose notice it has missed. */
const POLL_MS = 3000;
/** How long the other nodes get to say that a GM is with them, before a table that looks left pauses. */
const ASKING_MS = 250;

interface Entry {
  loading: Promise<LiveTable | null>;
  table?: LiveTable;
  idle: NodeJS.Timeout;
}

/** The tables in memory: each is loaded when it is asked for, and let go when it has stood empty. */
export class Tables {
  closed = false;
  readonly #io: Sockets;
  readonly #services: Running;
  readonly #idleMs: number;
  readonly #entries = new Map<string, Entry>();
  readonly #deleting = new Set<string>();
  readonly #poll = setTimeout(() => void this.#pollHeads(), POLL_MS).unref();

  constructor(io: Sockets, services: Running, idleSeconds = IDLE_SECONDS) {
    this.#io = io;
    this.#services = services;
    this.#idleMs = idleSeconds * 1000;
  }

  get size(): number {
    return this.#entries.size;
  }

  async create(opening: Decision): Promise<string> {
    const { env, store, log } = this.#services;
    const id = env.id();
    const commit = commitOf(opening, null, this.#services);
    if ((await store.append(id, 0, [commit])) === 'behind') return this.create(opening);
    log.info({ table: id, rules: opening.state.room.rules }, 'a table was made');
    return id;
  }

  async open(id: string): Promise<LiveTable | null> {
    if (this.closed) reject(503, STOPPING);
    if (!idSchema.safeParse(id).success || this.#deleting.has(id)) return null;
    const known = this.#entries.get(id);
    const entry = known ?? {
      loading: this.#load(id),
      idle: setTimeout(() => void this.#releaseIfEmpty(id), this.#idleMs).unref(),
    };
    this.#entries.set(id, entry);
    entry.idle.refresh();
    const table = await entry.loading;
    // Whoever asks may hold a key that another node has only just made, or shut out.
    if (known && this.#services.nodes) await table?.refresh();
    return table?.gone ? null : table;
  }

  /** From another node. */
  hear(id: string, bulletin: Bulletin): void {
    const table = this.#entries.get(id)?.table;
    if (!table) return;
    if (bulletin.kind === 'relay') table.broadcaster.relay(bulletin.relay);
    else if (bulletin.kind === 'presence') table.broadcaster.hearOfPresence(bulletin);
    else if (bulletin.kind === 'gm-heard') table.gmWatch.hearGm();
    // A failure is logged there, and the next poll tries again.
    else if (bulletin.head > table.head || (bulletin.head === 0 && !table.gone))
      table.refresh().catch(() => undefined);
  }

  /** For good. Whoever is at it is sent away. */
  async delete(id: string): Promise<void> {
    const { store, nodes, log } = this.#services;
    if (this.closed) reject(503, STOPPING);
    // It must not be loaded again from the rows that are about to go.
    this.#deleting.add(id);
    const table = await this.#entries.get(id)?.loading.catch(() => null);
    try {
      await this.#release(id);
      await store.deleteTable(id);
      nodes?.tell(id, { kind: 'head', head: 0 });
      log.info({ table: id }, 'a table was deleted');
      table?.broadcaster.disperse(DELETED);
    } finally {
      this.#deleting.delete(id);
      table?.broadcaster.disperse(null);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.#poll);
    await Promise.allSettled([...this.#entries.keys()].map((id) => this.#release(id)));
  }

  async #pollHeads(): Promise<void> {
    const { store, nodes } = this.#services;
    if (!nodes) return;
    const heads = await store.heads([...this.#entries.keys()]).catch(() => []);
    for (const [id, head] of heads) this.hear(id, { kind: 'head', head });
    if (!this.closed) this.#poll.refresh();
  }

  async #load(id: string): Promise<LiveTable | null> {
    let table: LiveTable | null = null;
    try {
      const stored = await loadTable(id, this.#services);
      table = stored && new LiveTable(id, stored, this.#io, this.#services);
      if (table) this.#services.log.debug({ table: id, head: table.head }, 'a table was loaded');
    } finally {
      const entry = this.#entries.get(id);
      if (!table) this.#forget(id);
      else if (entry) entry.table = table;
    }
    if (this.#services.nodes && table?.gmWatch.isOverdue) await sleep(ASKING_MS);
    return table;
  }

  async #releaseIfEmpty(id: string): Promise<void> {
    const entry = this.#entries.get(id);
    if (entry?.table?.broadcaster.isIdle) await this.#release(id);
    else entry?.idle.refresh();
  }

  async #release(id: string): Promise<void> {
    const loading = this.#entries.get(id)?.loading;
    this.#forget(id);
    await (await loading)?.close();
    this.#services.log.debug({ table: id }, 'a table was let go');
  }

  #forget(id: string): void {
    clearTimeout(this.#entries.get(id)?.idle);
    this.#entries.delete(id);
  }
}
