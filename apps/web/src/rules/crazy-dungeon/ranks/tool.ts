import Medal from '@lucide/svelte/icons/medal';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { listOf } from '../../../ui/words.ts';
import { learnersAmong } from './learners.ts';

export const rankTool: Tool = {
  name: 'Ranks',
  icon: Medal,
  width: 560,
  shownTo: (top) => top.gm !== null || learnersAmong(top.own).length > 0,
  call({ mine }) {
    const names = learnersAmong(mine).map(({ creature }) => creature.name);
    return names.length > 0 ? `A spell for ${listOf(names)} to learn` : null;
  },
  load: () => import('./Ranks.svelte'),
};
