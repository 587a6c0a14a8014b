import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const talentTool: Tool = {
  name: 'Spells and Powers',
  icon: WandSparkles,
  width: 720,
  shownTo: ({ gm }) => gm !== null,
  load: () => import('./OwnTalents.svelte'),
};
