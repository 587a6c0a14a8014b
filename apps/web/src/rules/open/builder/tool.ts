import ClipboardList from '@lucide/svelte/icons/clipboard-list';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { needsStarter, worldOf } from '../open-table.ts';

export const sheetsTool: Tool = {
  name: 'Sheets',
  icon: ClipboardList,
  width: 1120,
  shownTo: (top) => top.gm !== null && worldOf(top) !== null && !top.session.past,
  call(top) {
    const world = worldOf(top);
    return world && needsStarter(world) && !top.fight ? 'Set up the sheets for your game' : null;
  },
  load: () => import('./Sheets.svelte'),
};
