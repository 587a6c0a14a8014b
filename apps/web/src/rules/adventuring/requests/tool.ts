import Dices from '@lucide/svelte/icons/dices';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const askForRollTool = (load: Tool['load']): Tool => ({
  name: 'Ask for a roll',
  icon: Dices,
  width: 560,
  shownTo: ({ gm }) => gm !== null,
  load,
});
