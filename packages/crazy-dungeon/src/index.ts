import { followersOf, refuse, type RuleSet } from '@dodeca/engine';
import { bestiaryOf } from './bestiary/bestiary.ts';
import { PHASES } from './combat/phases.ts';
import { commands, type DungeonCommand } from './commands.ts';
import { footing, health } from './creatures/health.ts';
import { HEROES } from './creatures/heroes.ts';
import type { Sheet } from './creatures/sheet.ts';
import { scoreOf } from './creatures/traits.ts';
import { endEffects, hasRunOut } from './effects/ending.ts';
import { effectViews } from './effects/view.ts';
import { type DungeonEvent, entryFor } from './events.ts';
import { deedOffers, FEATURES, handlerFor, procedureFor, turnOffers } from './features.ts';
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
  options: (creature, world) => turnOffers(creature, world).map(({ option }) => option),
  deeds: (creature, world, moment, followers) =>
    deedOffers(creature, world, moment, followers).map(({ option }) => option),
  act(play, turn) {
    const { actor, action, moment } = turn;
    const { world } = play.game;
    const offers = moment
      ? deedOffers(actor, world, moment, followersOf(play.game, actor))
      : turnOffers(actor, world);
    const offer = offers.find(({ option }) => option.id === action);
    (offer ?? refuse(`${actor.name} cannot do that.`)).act(play, turn);
  },
  upkeep(play) {
    for (const feature of FEATURES) feature.upkeep?.(play);
    endEffects(play, (effect) => hasRunOut(effect, play.game.world.clock));
  },

  commands,
  access: (command) => handlerFor(command).access(command),
  decide: (play, command) => handlerFor(command).decide(play, command),

  habits: (creature) => FEATURES.flatMap((feature) => feature.habits?.(creature) ?? []),
  questions: (game, frame, lens) => procedureFor(frame).questions?.(game, frame, lens) ?? [],
  resume: (play, frame, reply) => procedureFor(frame).resume(play, frame, reply),

  rehearser,

  evolve: (game, event) => entryFor(event).evolve?.(game, event),
  tell: (event, lens) => entryFor(event).tell?.(event, lens) ?? null,
};
