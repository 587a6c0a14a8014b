import type { RuleSetUi } from '../../table/rule-set-ui.ts';
import HeroMaker from './heroes/HeroMaker.svelte';

export const open: RuleSetUi = {
  Sheet: () => import('./sheet/Sheet.svelte'),
  HeroMaker,
  Builder: () => import('./heroes/NewHero.svelte'),
  forms: {},
  tools: [],
};
