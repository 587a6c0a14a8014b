import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { type Carrier, living } from './holders.ts';

/** The living heroes, less those who have been ticked off. */
export class Company {
  readonly heroes: Carrier[];
  readonly chosen: Carrier[];
  #leftOut = $state.raw<string[]>([]);

  constructor(top: Tabletop, among = living) {
    this.heroes = $derived(among(top));
    this.chosen = $derived(this.heroes.filter(({ id }) => !this.#leftOut.includes(id)));
  }

  get ids(): string[] {
    return this.chosen.map(({ id }) => id);
  }

  readonly tap = (id: string): void => {
    const others = this.#leftOut.filter((each) => each !== id);
    this.#leftOut = this.#leftOut.includes(id) ? others : [...others, id];
  };
}
