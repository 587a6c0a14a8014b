import Drama from '@lucide/svelte/icons/drama';
import type { Tool } from '../../session/rule-set-ui.ts';
import { illusionOf } from './illusion-of.ts';

export const illusionTool: Tool = {
  name: 'Illusions',
  icon: Drama,
  width: 480,
  paper: true,
  shownTo: ({ gm, followers }) => gm !== null && followers.some(illusionOf),
  call: () => 'Who is fooled?',
  load: () => import('./Illusions.svelte'),
};
