import Gem from '@lucide/svelte/icons/gem';
import Store from '@lucide/svelte/icons/store';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { worldOf } from '../adventure.ts';

export const tradeTools: Tool[] = [
  {
    name: 'Shop',
    icon: Store,
    width: 820,
    shownTo: (top) => worldOf(top).trade.shop !== null,
    call(top) {
      const { shop } = worldOf(top).trade;
      return shop?.open && !top.fight ? `${shop.name} is open` : null;
    },
    load: () => import('./Shop.svelte'),
  },
  {
    name: 'Loot',
    icon: Gem,
    width: 620,
    shownTo: (top) => top.gm !== null || worldOf(top).trade.piles.length > 0,
    // Whoever was too late for the last pile is not thrown out.
    lingers: true,
    call(top) {
      const [pile, ...more] = worldOf(top).trade.piles.filter(({ shown }) => shown);
      if (!pile || top.fight) return null;
      return more.length > 0 ? `${more.length + 1} piles of loot` : `Loot: ${pile.name}`;
    },
    load: () => import('./Loot.svelte'),
  },
];
