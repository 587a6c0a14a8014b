import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { inScratchFolder } from '@dodeca/store';

const KEPT_MS = 30 * 60_000;
/** On one node. The oldest gives way, and its sender's browser sends it again when it is wanted. */
const MOST = 8;

interface Waiting {
  id: string;
  path: string;
  release(): void;
  /** By then its folder is gone. */
  ended: Promise<void>;
}

/** The packs that are being previewed, one for each table. They lie in scratch folders, and nothing records them. */
export class WaitingPacks {
  readonly #byTable = new Map<string, Waiting>();

  /** Moves the file. */
  async keep(table: string, id: string, from: string): Promise<void> {
    let release!: () => void;
    let kept!: (path: string) => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const moved = new Promise<string>((resolve) => (kept = resolve));
    const ended = inScratchFolder(async (folder) => {
      await rename(from, join(folder, 'pack'));
      kept(join(folder, 'pack'));
      const timer = setTimeout(() => void this.drop(table, id), KEPT_MS).unref();
      await released;
      clearTimeout(timer);
    });
    const path = await Promise.race([moved, ended.then(() => '')]);
    const earlier = this.drop(table);
    this.#byTable.set(table, { id, path, release, ended: ended.catch(() => undefined) });
    const oldest = [...this.#byTable.keys()].slice(0, -MOST);
    await Promise.all([earlier, ...oldest.map((each) => this.drop(each))]);
  }

  pathOf(table: string, id: string): string | null {
    const waiting = this.#byTable.get(table);
    return waiting?.id === id ? waiting.path : null;
  }

  /** Without an id, whichever the table has. */
  async drop(table: string, id?: string): Promise<void> {
    const waiting = this.#byTable.get(table);
    if (!waiting || (id ?? waiting.id) !== waiting.id) return;
    this.#byTable.delete(table);
    waiting.release();
    await waiting.ended;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#byTable.keys()].map((table) => this.drop(table)));
  }
}
