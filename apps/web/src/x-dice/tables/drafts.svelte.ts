import { sameJson } from '@dodeca/protocol';
import {
  checkTable,
  OUR_TABLES,
  TABLE_NAMES,
  tablesOf,
  type Fault,
  type Tables,
} from '@dodeca/x-dice/public';
import type { Tabletop } from '../../session/tabletop.svelte.ts';
import { sendRule, worldOf } from '../x-table.ts';

const kept = new WeakMap<Tabletop, Partial<Tables>>();

/** The tables while the GM edits them. What is unsaved outlasts the dialog. */
export class TableDrafts {
  readonly tables: Tables;
  readonly #top: Tabletop;

  constructor(top: Tabletop) {
    this.#top = top;
    this.tables = $state(structuredClone({ ...tablesOf(worldOf(top)), ...kept.get(top) }));
  }

  isChanged(id: keyof Tables): boolean {
    return !sameJson($state.snapshot(this.tables[id]), tablesOf(worldOf(this.#top))[id]);
  }

  isOurs(id: keyof Tables): boolean {
    return sameJson($state.snapshot(this.tables[id]), OUR_TABLES[id]);
  }

  faultsOf(id: keyof Tables): Fault[] {
    return checkTable(id, $state.snapshot(this.tables[id])).faults;
  }

  takeFrom(source: Tables, id: keyof Tables): void {
    Object.assign(this.tables, { [id]: structuredClone(source[id]) });
  }

  async save(id: keyof Tables): Promise<boolean> {
    const to = $state.snapshot(this.tables[id]);
    const saved = await sendRule(this.#top, { type: 'set-table', table: id, to });
    // The table tidies what it keeps, such as the spaces round a name.
    if (saved) Object.assign(this.tables, { [id]: checkTable(id, to).checked });
    return saved;
  }

  putDown(): void {
    const changed = (Object.keys(TABLE_NAMES) as (keyof Tables)[]).filter((id) =>
      this.isChanged(id),
    );
    kept.set(
      this.#top,
      Object.fromEntries(changed.map((id) => [id, $state.snapshot(this.tables[id])])),
    );
  }
}
