import type { RuleSet } from '@dodeca/engine';
import { BESTIARY } from './bestiary/bestiary.ts';
import { act } from './combat/act.ts';
import { optionsOf } from './combat/options.ts';
import { PHASES } from './combat/phases.ts';
import { footing, health } from './creatures/health.ts';
import { HEROES } from './creatures/heroes.ts';
import type { Sheet } from './creatures/sheet.ts';
import { landDamage } from './damage/land.ts';
import { type DungeonEvent, evolve, tell } from './events.ts';
import { commands, type DungeonCommand } from './overrides/commands.ts';
import { decideOverride } from './overrides/decide.ts';
import type { DungeonFrame } from './play.ts';
import { sheetView } from './sheet/sheet-view.ts';

export { commands };
export type { DungeonCommand, DungeonEvent, DungeonFrame, Sheet };

export const crazyDungeon: RuleSet<Sheet, DungeonEvent, DungeonCommand, DungeonFrame> = {
  id: 'crazy-dungeon',
  name: 'Crazy Dungeon',
  tagline: 'd12 pools and the purple round',
  heroes: HEROES,
  bestiary: BESTIARY,

  footing,
  health,
  sheetView: ({ sheet }) => sheetView(sheet),

  beginRound: () => [...PHASES],
  initiative: ({ sheet }) => sheet.scores.dexterity,
  options: ({ sheet }) => optionsOf(sheet),
  act,

  commands,
  access: () => 'gm',
  decide: decideOverride,

  questions: () => [],
  resume: landDamage,

  evolve,
  tell,
};
