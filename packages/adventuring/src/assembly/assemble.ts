import {
  type Creature,
  followersOf,
  type PlannedTurns,
  refuse,
  type RuleSet,
  type Timing,
  type Turn,
  type Typed,
} from '@dodeca/engine';
import { type ActionOption, cached } from '@dodeca/protocol';
import { endRound } from '../abilities/round-end.ts';
import type { WithAbilities } from '../abilities/rules.ts';
import { stoppedBy } from '../abilities/stopped.ts';
import { spilling } from '../abilities/unleashing.ts';
import { titled } from '../names.ts';
import { endEffects, hasRunOut, type Lasting } from '../effects/effect.ts';
import { effectEvents } from '../effects/events.ts';
import { seenSheet } from '../gear/pack.ts';
import { behindFaces } from '../gear/trials.ts';
import { parting } from '../parting.ts';
import { isOpenIn, keepersOf } from '../trade/trade-view.ts';
import type { Trade } from '../trade/trade.ts';
import { type AnyFeature, dispatch, type Dispatched } from './dispatch.ts';
import type { GameOf, Hooks, Offer } from './feature.ts';
import type { WorldInView } from '../views.ts';

interface Adventure {
  sheet: WithAbilities['sheet'];
  world: { clock: number; trade: Trade };
}

type Assembled<S extends Adventure, Command> = Required<
  Pick<
    RuleSet<S['sheet'], Typed, Command, Typed, S['world']>,
    | 'worldFor'
    | 'parting'
    | 'namedIn'
    | 'opensTo'
    | 'deeds'
    | 'act'
    | 'endRound'
    | 'travel'
    | 'upkeep'
    | 'rollRequest'
    | 'trapCommand'
    | 'spillCommand'
    | 'habits'
  >
> &
  Dispatched<S, Command> &
  Pick<Hooks<S>, 'treasury'> & {
    /** The features' part of the rule set's `turns`. */
    offers: Pick<PlannedTurns<S['sheet'], S['world']>, 'options' | 'suits'>;
  };

/**
 * The members of an adventure's rule set that its features make up. Options are listed, and
 * upkeep is done, in the order of the features. Effects come with every rule set.
 */
export function assemble<S extends Adventure, Command extends Typed>(
  features: readonly AnyFeature<S>[],
  worldFor: (sheet: S['sheet'], world: S['world']) => S['world'],
): Assembled<S, Command> {
  type Actor = Creature<S['sheet']>;
  const dispatched = dispatch<S, Command>(features, effectEvents);

  function optionsAmong(
    offers: Offer<S>[],
    { sheet }: Actor,
    { clock }: S['world'],
  ): ActionOption[] {
    const stop = stoppedBy(sheet, clock);
    const barred = stop && titled('name' in stop ? String(stop.name) : stop.kind);
    return offers.map(({ option }) => (barred ? { ...option, barred } : option));
  }

  // One turn asks for these five times or so, from the plan to the act.
  const offersOf = cached((creature: Actor, world: S['world']) => {
    const offers = behindFaces<S>(creature, (actor) => {
      const all: Offer<S>[] = [];
      for (const feature of features) all.push(...(feature.options?.(actor, world) ?? []));
      return all;
    });
    return { offers, options: optionsAmong(offers, creature, world) };
  });
  const turnOffers = (creature: Actor, world: S['world']): ReturnType<typeof offersOf> =>
    offersOf(creature, worldFor(creature.sheet, world));

  const doers = features.filter((feature) => 'deeds' in feature);
  const deedOffers = (creature: Actor, ...when: [S['world'], Timing, Actor[]]): Offer<S>[] =>
    behindFaces<S>(creature, (actor) =>
      doers.flatMap((feature) => feature.deeds?.(actor, ...when) ?? []),
    );

  // A question may give a roll's odds, which must not tell players what an item is.
  const seenGame = cached((game: GameOf<S>): GameOf<S> => {
    const disguised = Object.values(game.creatures).flatMap((creature) => {
      const sheet = seenSheet(creature.sheet);
      return sheet === creature.sheet ? [] : [[creature.id, { ...creature, sheet }] as const];
    });
    return disguised[0]
      ? { ...game, creatures: { ...game.creatures, ...Object.fromEntries(disguised) } }
      : game;
  });

  function offerFor(
    game: GameOf<S>,
    { actor, action, timing }: Omit<Turn<S['sheet']>, 'words'>,
  ): Offer<S> | undefined {
    const offers = timing
      ? deedOffers(actor, game.world, timing, followersOf(game, actor))
      : turnOffers(actor, game.world).offers;
    return offers.find(({ option }) => option.id === action);
  }

  return {
    ...dispatched,
    worldFor,
    parting: parting(),
    treasury: features.find(({ treasury }) => treasury)?.treasury,
    namedIn: ({ trade }) => keepersOf(trade),
    opensTo: (view, { kind, id }) => kind === 'shop' && isOpenIn((view as WorldInView).trade, id),
    offers: {
      options: (creature, world) => turnOffers(creature, world).options,
      suits: (creature, action, world) =>
        turnOffers(creature, world).offers.find(({ option }) => option.id === action)?.suits ??
        null,
    },
    deeds: (...when) => optionsAmong(deedOffers(...when), when[0], when[1]),
    endRound,
    act(play, turn) {
      const offer = offerFor(play.game, turn);
      (offer ?? refuse(`${turn.actor.name} cannot do that.`)).act(play, turn);
    },

    travel(play, seconds) {
      for (const feature of features) feature.travel?.(play, seconds);
    },
    upkeep(play) {
      for (const feature of features) feature.upkeep?.(play);
      const { world, fight } = play.game;
      // A hero who has split off never sees the fight end, and no clock would end it either.
      const outlasts = ({ inFight, until }: Lasting): boolean =>
        !fight && !!inFight && until === null;
      endEffects(play, (effect) => hasRunOut(effect, world.clock) || outlasts(effect));
    },

    rollRequest: (creatures, terms) => ({ ...terms, type: 'ask-for-roll', creatures, now: false }),

    trapCommand: (creatures, trap) => ({ ...trap, type: 'unleash', creatures, trap: true }),
    spillCommand(game, turn) {
      const { option, does } = offerFor(game, turn) ?? {};
      return option && does && spilling(turn, option.name, does);
    },
    habits: (creature) => features.flatMap((feature) => feature.habits?.(creature) ?? []),
    questions: (game, frame, lens) =>
      dispatched.questions(lens.gm ? game : seenGame(game), frame, lens),
  };
}
