import { leavePacks, missedModifiers, refit } from '@dodeca/adventuring';
import {
  countsOf,
  effectViews,
  health,
  lightCarried,
  onceForAll,
} from '@dodeca/adventuring/public';
import type { RuleSet } from '@dodeca/engine';
import { bestiaryOf } from './bestiary/bestiary.ts';
import { HEROES } from './characters/heroes.ts';
import { beginRound, endFight } from './combat/feature.ts';
import { footing, isRouted } from './creatures/traits.ts';
import type { Sheet } from './creatures/sheet.ts';
import { EFFECT_LOOKS } from './effects/view.ts';
import {
  assembled,
  offers,
  type XDiceCommand,
  type XDiceEvent,
  type XDiceFrame,
} from './features.ts';
import { COMMONER, withRolledHp } from './bestiary/entry.ts';
import { RULING_CHOICES } from './effects/conditions.ts';
import { isHarmless } from './magic/casting.ts';
import { prep } from './prep.ts';
import { rehearser } from './rehearsal/rehearser.ts';
import { sheetView } from './sheet/sheet-view.ts';
import { spellEffects } from './upgrades/spell-effects.ts';
import { worldView } from './world-view.ts';
import { NEW_WORLD, type World } from './world.ts';

export type { Sheet, World, XDiceCommand, XDiceEvent, XDiceFrame };

export const xDice: RuleSet<Sheet, XDiceEvent, XDiceCommand, XDiceFrame, World> = {
  id: 'x-dice',
  name: 'X-Dice',
  tagline: 'Old-school d20 with pools of d6',
  upgrades: [spellEffects],
  newWorld: NEW_WORLD,
  heroes: HEROES,
  bestiary: ({ monsters }) => bestiaryOf(monsters),
  arrive: withRolledHp,
  commoner: COMMONER,
  refit,
  beforeRemoval: leavePacks,

  footing,
  isRouted,
  isHarmless,
  health,
  isUnnoticed: ({ sheet: { effects } }) => 'unnoticed' in effects || 'invisible' in effects,
  light: lightCarried,
  effects: (sheet, { clock }, readable) => effectViews(EFFECT_LOOKS, sheet, clock, readable),
  sheetView: onceForAll(sheetView),
  counts: countsOf,
  worldView,
  missed: missedModifiers(RULING_CHOICES),

  // A side acts as one, so the order within it is the GM's.
  turns: { by: 'plans', ...offers, beginRound, initiative: () => 0 },
  endFight,

  ...assembled,
  prep,
  rehearser,
};
