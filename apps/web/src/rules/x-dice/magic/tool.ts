import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { makersAt } from './makers.ts';

export const wandTool: Tool = {
  name: 'Wands and staves',
  icon: WandSparkles,
  width: 560,
  shownTo: (top) => makersAt(top).length > 0,
  call(top) {
    for (const {
      creature,
      sheet: { project },
    } of top.fight ? [] : makersAt(top)) {
      if (project?.readyAt !== null) continue;
      if (!project.terms && top.gm) return `Price ${creature.name}’s ${project.name}`;
      if (project.terms && top.isMine(creature)) return `The ${project.name} has a price`;
    }
    return null;
  },
  load: () => import('./Wands.svelte'),
};
