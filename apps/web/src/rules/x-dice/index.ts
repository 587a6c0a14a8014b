import {
  ABILITY_TERMS,
  ARMS_TERMS,
  HERO_FILE,
  type HeroView,
  kitFor,
  OPTIONS,
  poolText,
  RULING_CHOICES,
} from '@dodeca/x-dice/public';
import type { AdventureUi } from '../adventuring/adventure.ts';
import { withBook } from '../adventuring/rule-book/tool.ts';
import { sharedScreens } from '../adventuring/screens.ts';
import { levelTool } from './levels/tool.ts';
import { wandTool } from './magic/tool.ts';
import { tablesTool } from './tables/tool.ts';
import { worldOf } from './x-table.ts';

export const xDice: AdventureUi = {
  ...sharedScreens(
    () => import('./exploring/AskForCheck.svelte'),
    [levelTool, wandTool, tablesTool],
  ),
  Sheet: () => import('./sheet/Sheet.svelte'),
  Builder: () => import('./builder/XBuilder.svelte'),
  Bestiary: () => import('./monsters/XBestiary.svelte'),
  ...withBook(() => import('./book.ts')),
  MagicFields: () => import('./magic/MagicFields.svelte'),
  glossary: async () => (await import('./glossary.ts')).glossary,
  cues: async () => (await import('./cues.ts')).cues,
  checks: () => import('./cues.ts'),
  kitOf: (top) => kitFor(worldOf(top).edited),
  rulings: RULING_CHOICES,
  abilityTerms: ABILITY_TERMS,
  armsTerms: ARMS_TERMS,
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
