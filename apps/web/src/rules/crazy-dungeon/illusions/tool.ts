import Drama from '@lucide/svelte/icons/drama';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { illusionOf, newcomersTo } from './illusion-of.ts';

export const illusionTool: Tool = {
  name: 'Illusions',
  icon: Drama,
  width: 480,
  paper: true,
  shownTo: ({ gm, followers }) => gm !== null && followers.some(illusionOf),
  call: ({ followers, foes }) =>
    followers.map(illusionOf).some((image) => image && newcomersTo(image.beliefs, foes).length > 0)
      ? 'Who is fooled?'
      : null,
  load: () => import('./Illusions.svelte'),
};
