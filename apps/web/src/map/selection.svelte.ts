import type { CreatureId, CreatureView } from '@dodeca/protocol';
import { createContext } from 'svelte';
import type { Tabletop } from '../shell/connection/tabletop.svelte.ts';

/** The creatures that this browser's user has picked out. */
export class Selection {
  ids = $state.raw<CreatureId[]>([]);
  /** Those that are still there. */
  readonly creatures: CreatureView[];

  constructor(top: Tabletop) {
    this.creatures = $derived(top.creatures(this.ids));
  }

  has(id: CreatureId): boolean {
    return this.ids.includes(id);
  }

  toggle(id: CreatureId): void {
    this.ids = this.has(id) ? this.ids.filter((each) => each !== id) : [...this.ids, id];
  }

  clear(): void {
    this.ids = [];
  }
}

export const [useSelection, provideSelection] = createContext<Selection>();
