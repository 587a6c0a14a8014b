import type { EventEntry, EventOf, Handler, RuleSet, Typed } from '@dodeca/engine';
import { z } from 'zod';
import type { GameOf, Hooks, PlayOf, Procedure, RuleTypes } from './feature.ts';

export interface AnyFeature<S extends RuleTypes> extends Hooks<S> {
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

export type Dispatched<S extends RuleTypes, Command> = Required<
  Pick<
    RuleSet<S['sheet'], Typed, Command, Typed, S['world']>,
    'commands' | 'access' | 'leeway' | 'decide' | 'questions' | 'resume' | 'evolve' | 'tell'
  >
>;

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

/** The members of a rule set that only pass a call on to the right feature. */
export function dispatch<S extends RuleTypes, Command extends Typed>(
  features: readonly AnyFeature<S>[],
  otherEvents?: AnyFeature<S>['events'],
): Dispatched<S, Command> {
  const schemas = features.flatMap((feature) => feature.schemas ?? []) as unknown as Discriminated;
  const handlerFor = lookUp(
    'command',
    features.map(({ commands }) => commands),
  );
  const procedureFor = lookUp(
    'frame',
    features.map(({ procedures }) => procedures),
  );
  const entryFor = lookUp('event', [otherEvents, ...features.map(({ events }) => events)]);
  return {
    commands: z.discriminatedUnion('type', schemas, 'is not a known command') as z.ZodType<Command>,
    access: (command) => handlerFor(command).access(command),
    leeway: (play, command) => handlerFor(command).leeway?.(play, command),
    decide: (play, command) => handlerFor(command).decide(play, command),
    questions: (game, frame, lens) => procedureFor(frame).questions?.(game, frame, lens) ?? [],
    resume: (play, frame, reply) => procedureFor(frame).resume(play, frame, reply),
    evolve: (game, event) => entryFor(event).evolve?.(game, event),
    tell: (event, lens) => entryFor(event).tell?.(event, lens) ?? null,
  };
}
