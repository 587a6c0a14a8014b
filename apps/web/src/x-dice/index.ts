import { rehearsalTool } from '../rehearsal/tool.ts';
import type { RuleSetUi } from '../session/rule-set-ui.ts';
import HeroMaker from './builder/HeroMaker.svelte';
import Sheet from './sheet/Sheet.svelte';
import Clock from './time/Clock.svelte';
import { exploringTools } from './exploring/tools.ts';
import { levelTools } from './levels/tools.ts';
import { magicTools } from './magic/tools.ts';
import { ruleBookTools } from './rule-book/tools.ts';
import { settingsTools } from './settings/tools.ts';
import { timeTools } from './time/tools.ts';
import { tradeTools } from './trade/tools.ts';

export const xDice: RuleSetUi = {
  Sheet,
  HeroMaker,
  Bestiary: () => import('./monsters/Bestiary.svelte'),
  Status: Clock,
  tools: [
    ...exploringTools,
    ...tradeTools,
    ...magicTools,
    ...timeTools,
    ...levelTools,
    rehearsalTool,
    ...ruleBookTools,
    ...settingsTools,
  ],
};
