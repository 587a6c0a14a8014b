import Settings from '@lucide/svelte/icons/settings';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const settingsTool: Tool = {
  name: 'Table settings',
  icon: Settings,
  width: 600,
  shownTo: ({ gm }) => gm !== null,
  load: () => import('./Settings.svelte'),
};
