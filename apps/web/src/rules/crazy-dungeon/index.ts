import type { AdventureUi } from '../adventuring/adventure.ts';
import { withBook } from '../adventuring/rule-book/tool.ts';
import { sharedScreens, withReference } from '../adventuring/screens.ts';
import { illusionTool } from './illusions/tool.ts';
import { rankTool } from './ranks/tool.ts';
import { talentTool } from './talents/tool.ts';

export const crazyDungeon: AdventureUi = withReference(
  {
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
  },
  () => import('./reference.ts'),
);
