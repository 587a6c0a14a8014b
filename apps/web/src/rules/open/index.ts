import type { RuleSetUi } from '../../table/rule-set-ui.ts';
import { sheetsTool } from './builder/tool.ts';
import HeroMaker from './heroes/HeroMaker.svelte';
import { sendOpen } from './open-table.ts';

export const open: RuleSetUi = {
  Sheet: () => import('./sheet/Sheet.svelte'),
  HeroMaker,
  Builder: () => import('./heroes/NewHero.svelte'),
  forms: {},
  rollInitiative: (top, creatures, apart) =>
    sendOpen(top, { type: 'roll-initiative', creatures, apart }),
  tools: [sheetsTool],
};
