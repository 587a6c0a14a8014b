import { endEffects } from '@dodeca/adventuring';
import { footing, health } from '@dodeca/adventuring/public';
import type { RuleSet } from '@dodeca/engine';
import { bestiaryOf } from './bestiary/bestiary.ts';
import { PHASES } from './combat/phases.ts';
import { commands, type DungeonCommand } from './commands.ts';
import { HEROES } from './creatures/heroes.ts';
import type { Sheet } from './creatures/sheet.ts';
import { scoreOf } from './creatures/traits.ts';
import { effectViews } from './effects/view.ts';
import type { DungeonEvent } from './events.ts';
import { assembled } from './features.ts';
import { lightViews } from './gear/pack-view.ts';
import { illusionOn } from './magic/illusion-view.ts';
import type { DungeonFrame, DungeonPlay } from './play.ts';
import { rehearser } from './rehearsal/rehearser.ts';
import { sheetView } from './sheet/sheet-view.ts';
import { ROUND } from './time/clock.ts';
import { worldView } from './world-view.ts';
import { NEW_WORLD, type World } from './world.ts';

export { commands };
export type { DungeonCommand, DungeonEvent, DungeonFrame, Sheet, World };

function endRound(play: DungeonPlay): void {
  play.record({ type: 'time-passed', clock: play.game.world.clock + ROUND });
}

export const crazyDungeon: RuleSet<Sheet, DungeonEvent, DungeonCommand, DungeonFrame, World> = {
  id: 'crazy-dungeon',
  name: 'Crazy Dungeon',
  tagline: 'd12 pools and the purple round',
  newWorld: NEW_WORLD,
  heroes: HEROES,
  bestiary: ({ monsters }) => bestiaryOf(monsters),

  footing,
  health: (sheet, exact) => health(sheet, exact && !illusionOn(sheet)),
  effects: (sheet, { clock }, readable) => [
    ...effectViews(sheet.effects, clock, readable),
    ...lightViews(sheet, clock),
  ],
  sheetView: ({ sheet }, world, gm) => sheetView(sheet, world, gm),
  worldView,

  beginRound(play) {
    if (play.game.fight?.round !== 1) endRound(play);
    return [...PHASES];
  },
  endFight(play) {
    endRound(play);
    endEffects(play, ({ inFight }) => inFight === true);
  },
  initiative: ({ sheet }) => scoreOf(sheet, 'dexterity'),
  asksAtTies: ({ options }) => options.askAtTies,

  ...assembled,
  commands,
  rehearser,
};
