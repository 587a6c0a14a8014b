import {
  HERO_FILE,
  kitFor,
  OPTIONS,
  poolText,
  RULING_CHOICES,
  type HeroView,
} from '@dodeca/x-dice/public';
import type { AdventureUi } from '../adventuring/adventure.ts';
import HeroMaker from '../adventuring/builder/HeroMaker.svelte';
import { askForRollTool } from '../adventuring/requests/tool.ts';
import { ruleBookTool, withBook } from '../adventuring/rule-book/tool.ts';
import { settingsTool } from '../adventuring/settings/tool.ts';
import Clock from '../adventuring/time/Clock.svelte';
import { timeTool } from '../adventuring/time/tool.ts';
import { tradeTools } from '../adventuring/trade/tools.ts';
import { rehearsalTool } from '../adventuring/rehearsal/tool.ts';
import { levelTool } from './levels/tool.ts';
import { wandTool } from './magic/tool.ts';
import Sheet from './sheet/Sheet.svelte';
import { tablesTool } from './tables/tool.ts';
import { worldOf } from './x-table.ts';

export const xDice: AdventureUi = {
  Sheet,
  HeroMaker,
  Builder: () => import('./builder/XBuilder.svelte'),
  Bestiary: () => import('./monsters/XBestiary.svelte'),
  HurtOrHeal: () => import('../adventuring/overrides/HurtOrHeal.svelte'),
  ...withBook(() => import('./book.ts')),
  MagicFields: () => import('./magic/MagicFields.svelte'),
  Status: Clock,
  cues: async () => (await import('./cues.ts')).cues,
  tools: [
    askForRollTool(() => import('./exploring/AskForCheck.svelte')),
    ...tradeTools,
    wandTool,
    timeTool,
    levelTool,
    rehearsalTool,
    ruleBookTool,
    tablesTool,
    settingsTool,
  ],
  kitOf: (top) => kitFor(worldOf(top).edited),
  rulings: RULING_CHOICES,
  options: OPTIONS,
  reactions: null,
  restAt: (top) => ({
    words: `${worldOf(top).options.magicPoints ? 'Magic Points' : 'Casts'} come back, and each hero heals a roll of Hit Dice.`,
    hpOf: ({ hp, maxHp, pools }: HeroView) =>
      hp < maxHp ? `${hp} + ${poolText(pools[0]?.dice ?? 1)} HP, up to ${maxHp}` : null,
  }),
  die: 6,
  heroFile: HERO_FILE,
};
