import type { World } from '@dodeca/open/public';
import ClipboardList from '@lucide/svelte/icons/clipboard-list';
import type { Tool } from '../../../table/rule-set-ui.ts';
import { worldOf } from '../open-table.ts';

/** The table has only the two blank sheets that it came with, and nobody has chosen those. */
export const needsStarter = ({ started, layouts }: World): boolean =>
  !started && Object.keys(layouts).length <= 2;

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
