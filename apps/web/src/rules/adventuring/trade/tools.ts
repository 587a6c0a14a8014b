import { shopsOf, type ShopView } from '@dodeca/adventuring/public';
import Gem from '@lucide/svelte/icons/gem';
import Store from '@lucide/svelte/icons/store';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { worldOf } from '../adventure.ts';

const shopsAt = (top: Tabletop): [string, ShopView][] => shopsOf(worldOf(top).trade);

export const tradeTools: Tool[] = [
  {
    name: 'Shop',
    icon: Store,
    width: 820,
    shownTo: (top) => shopsAt(top).length > 0,
    call(top) {
      const [first, ...more] = shopsAt(top).filter(([, { open }]) => open);
      if (!first || top.fight) return null;
      return more.length > 0 ? `${more.length + 1} shops are open` : `${first[1].name} is open`;
    },
    topicsOf(top, { id, person }) {
      const kept = shopsAt(top).flatMap(([topic, { name, keeper }]) =>
        keeper === id ? { label: `Shop: ${name}`, topic } : [],
      );
      return !kept[0] && person && top.gm ? [{ label: 'Give a shop', topic: id }] : kept;
    },
    load: () => import('./shops/Shop.svelte'),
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
    load: () => import('./loot/Loot.svelte'),
  },
];
