import type { AdventureUi } from '../adventuring/adventure.ts';
import { withBook } from '../adventuring/rule-book/tool.ts';
import { sharedScreens, withReference } from '../adventuring/screens.ts';
import { levelTool } from './levels/tool.ts';
import { wandTool } from './magic/tool.ts';
import { tablesTool } from './tables/tool.ts';

export const xDice: AdventureUi = withReference(
  {
    ...sharedScreens(
      () => import('./exploring/AskForCheck.svelte'),
      [levelTool, wandTool, tablesTool],
    ),
    Sheet: () => import('./sheet/Sheet.svelte'),
    Builder: () => import('./builder/XBuilder.svelte'),
    Bestiary: () => import('./monsters/XBestiary.svelte'),
    ...withBook(() => import('./book.ts')),
    glossary: async () => (await import('./glossary.ts')).glossary,
    cues: async () => (await import('./cues.ts')).cues,
  },
  () => import('./reference.ts'),
);
