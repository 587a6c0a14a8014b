import Medal from '@lucide/svelte/icons/medal';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { worldOf } from '../x-table.ts';
import { owedTo } from './owed.ts';

export const levelTool: Tool = {
  name: 'XP and levels',
  icon: Medal,
  width: 620,
  shownTo: ({ gm, mine }) => gm !== null || mine.length > 0,
  call(top) {
    const [owed] = top.own.flatMap((hero) => {
      const what = owedTo(hero);
      return what ? `${hero.name}: ${what.toLowerCase()}` : [];
    });
    const xp = Object.values(worldOf(top).spoils ?? {}).reduce((sum, spoil) => sum + spoil.xp, 0);
    return top.fight ? null : (owed ?? (xp > 0 ? `${xp} XP to give out` : null));
  },
  load: () => import('./Levels.svelte'),
};
