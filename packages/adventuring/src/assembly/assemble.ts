import {
  type Creature,
  type EventEntry,
  type EventOf,
  followersOf,
  type Handler,
  refuse,
  type RuleSet,
  type Timing,
  type Turn,
  type Typed,
} from '@dodeca/engine';
import { type ActionOption, cached } from '@dodeca/protocol';
import { z } from 'zod';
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
import type { GameOf, Hooks, Offer, PlayOf, Procedure, RuleTypes } from './feature.ts';
import type { WorldInView } from '../views.ts';

interface Adventure {
  sheet: WithAbilities['sheet'];
  world: { clock: number; trade: Trade };
}

interface AnyFeature<S extends RuleTypes> extends Hooks<S> {
  schemas?: readonly z.ZodType[];
  commands?: Record<string, Handler<PlayOf<S>, Typed>>;
  events?: Record<string, EventEntry<Typed, GameOf<S>>>;
  procedures?: Record<string, Procedure<S, Typed>>;
}

// The unions of a rule set, from the union of its features.

export type FeatureCommand<Feature> = Feature extends {
  schemas: readonly z.ZodType<infer Command>[];
}
  ? Command
  : never;

export type FeatureEvent<Feature> = Feature extends { events: infer Table }
  ? EventOf<Table>
  : never;

export type FeatureFrame<Feature> = Feature extends { procedures: Record<string, infer Entry> }
  ? Entry extends { resume(play: never, frame: infer Frame, reply: never): void }
    ? Frame
    : never
  : never;

type Assembled<S extends Adventure, Command> = Required<
  Pick<
    RuleSet<S['sheet'], Typed, Command, Typed, S['world']>,
    | 'worldFor'
    | 'parting'
    | 'namedIn'
    | 'opensTo'
    | 'commands'
    | 'options'
    | 'suits'
    | 'deeds'
    | 'act'
    | 'endRound'
    | 'travel'
    | 'upkeep'
    | 'access'
    | 'leeway'
    | 'decide'
    | 'rollRequest'
    | 'trapCommand'
    | 'spillCommand'
    | 'habits'
    | 'questions'
    | 'resume'
    | 'evolve'
    | 'tell'
  >
> &
  Pick<Hooks<S>, 'treasury'>;

/** Finds what the tables hold for a type. A later table's entry replaces an earlier one's. */
function lookUp<Entry>(
  what: string,
  tables: (Record<string, Entry> | undefined)[],
): (typed: Typed) => Entry {
  const entries = new Map(tables.flatMap((table) => Object.entries(table ?? {})));
  return ({ type }) => {
    const entry = entries.get(type);
    if (!entry) throw new Error(`No feature of this rule set has the ${what} "${type}".`);
    return entry;
  };
}

type Discriminated = Parameters<typeof z.discriminatedUnion>[1];

/**
 * The members of a rule set that only pass a call on to the right feature. Options are listed, and
 * upkeep is done, in the order of the features. Effects come with every rule set.
 */
export function assemble<S extends Adventure, Command extends Typed>(
  features: readonly AnyFeature<S>[],
  worldFor: (sheet: S['sheet'], world: S['world']) => S['world'],
): Assembled<S, Command> {
  type Actor = Creature<S['sheet']>;
  const schemas = features.flatMap((feature) => feature.schemas ?? []) as unknown as Discriminated;
  const handlerFor = lookUp(
    'command',
    features.map(({ commands }) => commands),
  );
  const procedureFor = lookUp(
    'frame',
    features.map(({ procedures }) => procedures),
  );
  const entryFor = lookUp<EventEntry<Typed, GameOf<S>>>('event', [
    effectEvents,
    ...features.map(({ events }) => events),
  ]);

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
    worldFor,
    parting: parting(),
    treasury: features.find(({ treasury }) => treasury)?.treasury,
    namedIn: ({ trade }) => keepersOf(trade),
    opensTo: (view, { kind, id }) => kind === 'shop' && isOpenIn((view as WorldInView).trade, id),
    options: (creature, world) => turnOffers(creature, world).options,
    suits: (creature, action, world) =>
      turnOffers(creature, world).offers.find(({ option }) => option.id === action)?.suits ?? null,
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

    commands: z.discriminatedUnion('type', schemas, 'is not a known command') as z.ZodType<Command>,
    access: (command) => handlerFor(command).access(command),
    leeway: (play, command) => handlerFor(command).leeway?.(play, command),
    decide: (play, command) => handlerFor(command).decide(play, command),
    rollRequest: (creatures, terms) => ({ ...terms, type: 'ask-for-roll', creatures, now: false }),

    trapCommand: (creatures, trap) => ({ ...trap, type: 'unleash', creatures, trap: true }),
    spillCommand(game, turn) {
      const { option, does } = offerFor(game, turn) ?? {};
      return option && does && spilling(turn, option.name, does);
    },
    habits: (creature) => features.flatMap((feature) => feature.habits?.(creature) ?? []),
    questions: (game, frame, lens) =>
      procedureFor(frame).questions?.(lens.gm ? game : seenGame(game), frame, lens) ?? [],
    resume: (play, frame, reply) => procedureFor(frame).resume(play, frame, reply),

    evolve: (game, event) => entryFor(event).evolve?.(game, event),
    tell: (event, lens) => entryFor(event).tell?.(event, lens) ?? null,
  };
}
