import { rehearsalTool } from '../rehearsal/tool.ts';
import type { RuleSetUi } from '../session/rule-set-ui.ts';
import HeroMaker from './builder/HeroMaker.svelte';
import { checkTool } from './checks/tool.ts';
import { illusionTool } from './illusions/tool.ts';
import { rankTool } from './ranks/tool.ts';
import { ruleBookTool } from './rule-book/tool.ts';
import { settingsTool } from './settings/tool.ts';
import Sheet from './sheet/Sheet.svelte';
import Clock from './time/Clock.svelte';
import { timeTool } from './time/tool.ts';
import { tradeTools } from './trade/tools.ts';

export const crazyDungeon: RuleSetUi = {
  Sheet,
  HeroMaker,
  Bestiary: () => import('./monsters/Bestiary.svelte'),
  Status: Clock,
  tools: [
    checkTool,
    illusionTool,
    ...tradeTools,
    timeTool,
    rankTool,
    rehearsalTool,
    ruleBookTool,
    settingsTool,
  ],
};
