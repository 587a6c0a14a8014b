import Hourglass from '@lucide/svelte/icons/hourglass';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const timeTool: Tool = {
  name: 'Time and rest',
  icon: Hourglass,
  width: 560,
  shownTo: () => true,
  load: () => import('./Time.svelte'),
};
