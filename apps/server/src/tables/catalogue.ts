import type { ListedTable } from '@dodeca/protocol';
import { foldTable, type Reading } from './loading.ts';
import { DamagedTable } from './log.ts';

export interface Catalogued extends ListedTable {
  /** The code of the link that seats its GM. Null for a table that cannot be opened. */
  recovery: string | null;
}

/** Every table in the store. One is read again only when it has changed, and none is kept in memory. */
export class Catalogue {
  readonly #services: Reading;
  #known = new Map<string, { head: number; table: Catalogued }>();

  constructor(services: Reading) {
    this.#services = services;
  }

  async list(): Promise<Catalogued[]> {
    const { store } = this.#services;
    const ids = await store.tableIds();
    const heads = await store.heads(ids);
    const known = new Map<string, { head: number; table: Catalogued }>();
    for (const id of ids) {
      const [head, before] = [heads.get(id) ?? 0, this.#known.get(id)];
      const table = before?.head === head ? before.table : await this.#read(id);
      if (table) known.set(id, { head, table });
    }
    this.#known = known;
    return [...known.values()].map(({ table }) => table);
  }

  async #read(id: string): Promise<Catalogued | null> {
    try {
      const table = await foldTable(id, this.#services);
      if (!table) return null;
      const { name, rules, links } = table.state.room;
      return { id, name, rules, playedAt: table.playedAt, recovery: links.recovery };
    } catch (error) {
      if (!(error instanceof DamagedTable)) throw error;
      return { id, name: '(cannot be opened)', rules: null, playedAt: null, recovery: null };
    }
  }
}
