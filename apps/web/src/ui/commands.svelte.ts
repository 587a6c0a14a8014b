import type { MenuItem } from './menu-item.ts';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read afresh at each search
const lists = new Set<() => MenuItem[]>();

/** Offers commands to the search, for as long as the calling component lives. */
export function listCommands(list: () => MenuItem[]): void {
  $effect(() => {
    lists.add(list);
    return () => lists.delete(list);
  });
}

export const listedCommands = (): MenuItem[] => [...lists].flatMap((list) => list());
