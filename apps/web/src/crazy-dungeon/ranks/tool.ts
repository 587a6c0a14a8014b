import Medal from '@lucide/svelte/icons/medal';
import type { Tool } from '../../session/rule-set-ui.ts';

export const rankTool: Tool = {
  name: 'Ranks',
  icon: Medal,
  width: 520,
  shownTo: ({ gm }) => gm !== null,
  load: () => import('./Ranks.svelte'),
};
