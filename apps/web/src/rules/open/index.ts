import type { RuleSetUi } from '../../table/rule-set-ui.ts';
import { askForRollTool } from '../adventuring/requests/tool.ts';
import { settingsTool } from '../adventuring/settings/tool.ts';
import { sheetsTool } from './builder/tool.ts';
import HeroMaker from './heroes/HeroMaker.svelte';
import { sendOpen } from './open-table.ts';

export const open: RuleSetUi = {
  Sheet: () => import('./sheet/Sheet.svelte'),
  HeroMaker,
  Builder: () => import('./heroes/NewHero.svelte'),
  rollInitiative: (top, creatures, apart) =>
    sendOpen(top, { type: 'roll-initiative', creatures, apart }),
  Bestiary: () => import('./monsters/Bestiary.svelte'),
  TrapFields: () => import('./triggers/TrapFields.svelte'),
  things: () => import('./monsters/things.ts'),
  forms: {
    'Damage or heal': () => import('./harm/DamageOrHeal.svelte'),
    Condition: () => import('./harm/Conditions.svelte'),
  },
  FieldNames: () => import('./rolls/FieldNames.svelte'),
  DealTotal: () => import('./harm/DealTotal.svelte'),
  ruleless: true,
  RollTerms: () => import('./rolls/RollTerms.svelte'),
  cues: async () => (await import('./cues.ts')).cues,
  tools: [
    askForRollTool(() => import('./rolls/AskForRoll.svelte')),
    sheetsTool,
    { ...settingsTool, load: () => import('./Settings.svelte') },
  ],
};
