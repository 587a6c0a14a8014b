import FlaskConical from '@lucide/svelte/icons/flask-conical';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const rehearsalTool: Tool = {
  name: 'Rehearse',
  icon: FlaskConical,
  width: 600,
  shownTo: ({ gm }) => gm !== null,
  load: () => import('./Rehearsal.svelte'),
};
