import {
  ABILITY_TERMS,
  ARMS_TERMS,
  HERO_FILE,
  hpAfterRest,
  kitFor,
  OPTIONS,
  RULING_CHOICES,
} from '@dodeca/crazy-dungeon/public';
import type { AdventureUi } from '../adventuring/adventure.ts';
import { withBook } from '../adventuring/rule-book/tool.ts';
import { sharedScreens } from '../adventuring/screens.ts';
import { worldOf } from './dungeon.ts';
import { illusionTool } from './illusions/tool.ts';
import { rankTool } from './ranks/tool.ts';
import { talentTool } from './talents/tool.ts';

export const crazyDungeon: AdventureUi = {
  ...sharedScreens(
    () => import('./checks/AskForCheck.svelte'),
    [rankTool, talentTool, illusionTool],
  ),
  Sheet: () => import('./sheet/Sheet.svelte'),
  Builder: () => import('./builder/DungeonBuilder.svelte'),
  Bestiary: () => import('./monsters/DungeonBestiary.svelte'),
  ...withBook(() => import('./book.ts')),
  glossary: async () => (await import('./glossary.ts')).glossary,
  cues: async () => (await import('./cues.ts')).cues,
  checks: () => import('./cues.ts'),
  kitOf: (top) => kitFor(worldOf(top).options),
  rulings: RULING_CHOICES,
  abilityTerms: ABILITY_TERMS,
  armsTerms: ARMS_TERMS,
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
