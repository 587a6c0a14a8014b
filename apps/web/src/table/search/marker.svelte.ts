import { untrack } from 'svelte';
import type { MenuItem } from '../../ui/menu-item.ts';

export const keyOf = ({ id, label, detail }: MenuItem): string => id ?? `${label}\n${detail ?? ''}`;

interface Search {
  typed(): string;
  /** How many of its sources have answered. */
  answers(): number;
  shown(): MenuItem[];
}

interface Marker {
  /** -1 once the item has gone. */
  readonly place: number;
  move(step: number): void;
}

/** What Enter takes. While the table changes the list, it keeps to its item, and goes with it. */
export function markerIn(search: Search): Marker {
  let moved = $state.raw<{ typed: string; key: string } | null>(null);
  const best = $derived.by(() => {
    search.typed();
    search.answers();
    const [first] = untrack(() => search.shown());
    return first && keyOf(first);
  });
  const key = $derived(moved?.typed === search.typed() ? moved.key : best);
  const place = $derived(key ? search.shown().findIndex((item) => keyOf(item) === key) : 0);

  return {
    get place() {
      return place;
    },
    move(step) {
      const shown = search.shown();
      const item = shown.at(place < 0 ? 0 : (place + step) % shown.length);
      if (item) moved = { typed: search.typed(), key: keyOf(item) };
    },
  };
}
