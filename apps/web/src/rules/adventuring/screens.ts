import type { RuleSetUi, Tool } from '../../table/rule-set-ui.ts';
import HeroMaker from './builder/HeroMaker.svelte';
import { rehearsalTool } from './rehearsal/tool.ts';
import { askForRollTool } from './requests/tool.ts';
import { ruleBookTool } from './rule-book/tool.ts';
import { settingsTool } from './settings/tool.ts';
import Clock from './time/Clock.svelte';
import { timeTool } from './time/tool.ts';
import { tradeTools } from './trade/tools.ts';

/** The screens and tools of every game, given its form for asking for a roll and the tools that it adds. */
export const sharedScreens = (
  askForRoll: Tool['load'],
  ownTools: Tool[],
): Pick<RuleSetUi, 'HeroMaker' | 'forms' | 'TrapFields' | 'RollTerms' | 'Status' | 'tools'> => ({
  HeroMaker,
  forms: {
    'Damage or heal': () => import('./overrides/HurtOrHeal.svelte'),
    Condition: () => import('./overrides/Conditions.svelte'),
    'Let an ability loose': () => import('./traps/Unleash.svelte'),
  },
  TrapFields: () => import('./traps/TrapFields.svelte'),
  RollTerms: () => import('./requests/RollTerms.svelte'),
  Status: Clock,
  tools: [
    askForRollTool(askForRoll),
    ...tradeTools,
    timeTool,
    ...ownTools,
    rehearsalTool,
    ruleBookTool,
    settingsTool,
  ],
});
