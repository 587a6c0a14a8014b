import {
  clockEndOfFight,
  clockNewRound,
  leavePacks,
  missedModifiers,
  refit,
} from '@dodeca/adventuring';
import {
  countsOf,
  effectViews,
  footing,
  health,
  lightCarried,
  onceForAll,
} from '@dodeca/adventuring/public';
import type { RuleSet } from '@dodeca/engine';
import { bestiaryOf } from './bestiary/bestiary.ts';
import { COMMONER } from './bestiary/entry.ts';
import { PHASES } from './combat/phases.ts';
import { HEROES } from './creatures/heroes.ts';
import type { Sheet } from './creatures/sheet.ts';
import { boostId, scoreOf } from './creatures/traits.ts';
import { isUnnoticed } from './effects/unaware.ts';
import { EFFECT_LOOKS } from './effects/view.ts';
import {
  assembled,
  type DungeonCommand,
  type DungeonEvent,
  type DungeonFrame,
  offers,
} from './features.ts';
import { illusionOn } from './magic/illusion-view.ts';
import { RULING_CHOICES } from './overrides/choices.ts';
import { prep } from './prep.ts';
import { rehearser } from './rehearsal/rehearser.ts';
import { sheetView } from './sheet/sheet-view.ts';
import { ROUND } from './time/clock.ts';
import { worldView } from './world-view.ts';
import { NEW_WORLD, type World } from './world.ts';

export type { DungeonCommand, DungeonEvent, DungeonFrame, Sheet, World };

export const crazyDungeon: RuleSet<Sheet, DungeonEvent, DungeonCommand, DungeonFrame, World> = {
  id: 'crazy-dungeon',
  name: 'Crazy Dungeon',
  tagline: 'd12 pools and the purple round',
  upgrades: [],
  newWorld: NEW_WORLD,
  heroes: HEROES,
  bestiary: ({ monsters }) => bestiaryOf(monsters),
  commoner: COMMONER,
  refit,
  beforeRemoval: leavePacks,

  footing,
  health: (sheet, exact) => health(sheet, exact && !illusionOn(sheet)),
  isUnnoticed,
  light: lightCarried,
  effects: (sheet, { clock }, readable) => effectViews(EFFECT_LOOKS, sheet, clock, readable),
  sheetView: onceForAll(sheetView),
  counts: countsOf,
  worldView,
  missed: missedModifiers(RULING_CHOICES),

  turns: {
    by: 'plans',
    ...offers,
    beginRound(play) {
      clockNewRound(play, ROUND);
      return [...PHASES];
    },
    // A Boost for one roll is not used up by the order, so it would count in every round.
    initiative: ({ sheet }) =>
      sheet.effects[boostId('dexterity')]?.once
        ? sheet.scores.dexterity
        : scoreOf(sheet, 'dexterity'),
    asksAtTies: ({ options }) => options.askAtTies,
  },
  endFight: (play, combatants) => clockEndOfFight(play, ROUND, combatants),

  ...assembled,
  prep,
  rehearser,
};
