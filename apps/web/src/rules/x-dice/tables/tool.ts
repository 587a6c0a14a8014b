import Table2 from '@lucide/svelte/icons/table-2';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const tablesTool: Tool = {
  name: 'Edit the tables',
  icon: Table2,
  width: 860,
  shownTo: ({ gm }) => gm !== null,
  load: () => import('./Tables.svelte'),
};
