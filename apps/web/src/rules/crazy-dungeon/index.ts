import {
  HERO_FILE,
  hpAfterRest,
  kitFor,
  OPTIONS,
  RULING_CHOICES,
} from '@dodeca/crazy-dungeon/public';
import type { AdventureUi } from '../adventuring/adventure.ts';
import HeroMaker from '../adventuring/builder/HeroMaker.svelte';
import { askForRollTool } from '../adventuring/requests/tool.ts';
import { ruleBookTool, withBook } from '../adventuring/rule-book/tool.ts';
import { settingsTool } from '../adventuring/settings/tool.ts';
import Clock from '../adventuring/time/Clock.svelte';
import { timeTool } from '../adventuring/time/tool.ts';
import { tradeTools } from '../adventuring/trade/tools.ts';
import { rehearsalTool } from '../adventuring/rehearsal/tool.ts';
import { worldOf } from './dungeon.ts';
import { illusionTool } from './illusions/tool.ts';
import { rankTool } from './ranks/tool.ts';
import Sheet from './sheet/Sheet.svelte';

export const crazyDungeon: AdventureUi = {
  Sheet,
  HeroMaker,
  Builder: () => import('./builder/DungeonBuilder.svelte'),
  Bestiary: () => import('./monsters/DungeonBestiary.svelte'),
  HurtOrHeal: () => import('../adventuring/overrides/HurtOrHeal.svelte'),
  ...withBook(() => import('./book.ts')),
  Status: Clock,
  cues: async () => (await import('./cues.ts')).cues,
  tools: [
    askForRollTool(() => import('./checks/AskForCheck.svelte')),
    illusionTool,
    ...tradeTools,
    timeTool,
    rankTool,
    rehearsalTool,
    ruleBookTool,
    settingsTool,
  ],
  kitOf: (top) => kitFor(worldOf(top).options),
  rulings: RULING_CHOICES,
  options: OPTIONS,
  reactions: 'Armor or the Warlock’s staff',
  restAt(top) {
    const { options } = worldOf(top);
    return {
      words: `Casts and Claws come back${options.restRestoresHp ? ', and all HP' : '. At this table, HP do not'}.`,
      hpOf: (hero) =>
        hpAfterRest(hero, options) === hero.hp ? null : `${hpAfterRest(hero, options)} HP`,
    };
  },
  die: 12,
  heroFile: HERO_FILE,
};
