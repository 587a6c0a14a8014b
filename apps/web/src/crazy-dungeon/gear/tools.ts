import Store from '@lucide/svelte/icons/store';
import type { Tool } from '../../session/rule-set-ui.ts';

export const tradeTools: Tool[] = [
  {
    name: 'Shop',
    icon: Store,
    width: 520,
    shownTo: ({ gm }) => gm !== null,
    load: () => import('./Shop.svelte'),
  },
];
