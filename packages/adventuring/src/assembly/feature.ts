import type {
  Creature,
  EventEntry,
  Game,
  Handlers,
  Lens,
  Play,
  Question,
  Reply,
  TargetFilter,
  Timing,
  Treasury,
  Turn,
  Typed,
} from '@dodeca/engine';
import type { ActionOption, CreatureId, Habit, Portrait, Telling } from '@dodeca/protocol';
import { z } from 'zod';
import type { Working } from '../abilities/ability.ts';
import { type HeroAmong, isHero } from '../vitals.ts';

/** The types that a rule set plays with. A shared feature names only as much of them as it needs. */
export interface RuleTypes {
  sheet: unknown;
  world: unknown;
}

export type PlayOf<S extends RuleTypes> = Play<S['sheet'], S['world']>;
export type GameOf<S extends RuleTypes> = Game<S['sheet'], S['world']>;

/** An option or a deed, with the rule that carries it out. */
export interface Offer<in S extends RuleTypes> {
  option: ActionOption;
  /** For an option that only some targets will do for. */
  suits?: TargetFilter<S['sheet']>;
  /** For one with an area: what it does to each creature there. Players are not sent it. */
  does?: Working[];
  /** The id of the GM's own item that it is a use of, other than a blow. */
  item?: string;
  /** The id of an unidentified item, whose first such use it stands for. */
  tries?: string;
  act(play: PlayOf<S>, turn: Turn<S['sheet']>): void;
}

export interface Procedure<in S extends RuleTypes, Frame> {
  questions?(game: GameOf<S>, frame: Frame, lens: Lens): Question[];
  resume(play: PlayOf<S>, frame: Frame, reply: Reply | null): void;
}

/** What a feature adds to a creature's choices, and to every change of the game. */
export interface Hooks<in S extends RuleTypes> {
  options?(creature: Creature<S['sheet']>, world: S['world']): Offer<S>[];
  deeds?(
    creature: Creature<S['sheet']>,
    world: S['world'],
    timing: Timing,
    followers: Creature<S['sheet']>[],
  ): Offer<S>[];
  treasury?: Treasury<S['world']>;
  habits?(creature: Creature<S['sheet']>): Habit[];
  /** The group in hand has been on the road for that many seconds. */
  travel?(play: PlayOf<S>, seconds: number): void;
  /** Ends what can no longer last. It runs before effects that have run out are taken off. */
  upkeep?(play: PlayOf<S>): void;
}

export type RuleEvents<Event extends Typed, Sheet = unknown, World = unknown> = {
  [Type in Event['type']]: EventEntry<Extract<Event, { type: Type }>, Game<Sheet, World>>;
};

type IfAny<Union, Members> = [Union] extends [never] ? unknown : Members;

/** One part of the rules. It must have an entry for each command, event and frame that it names. */
export type Feature<
  S extends RuleTypes,
  Command extends Typed = never,
  Event extends Typed = never,
  Frame extends Typed = never,
> = Hooks<S> &
  IfAny<
    Command,
    {
      schemas: readonly z.ZodType<Command>[];
      commands: Handlers<PlayOf<S>, Command>;
    }
  > &
  IfAny<Event, { events: RuleEvents<Event, S['sheet'], S['world']> }> &
  IfAny<
    Frame,
    { procedures: { [Type in Frame['type']]: Procedure<S, Extract<Frame, { type: Type }>> } }
  >;

type Write<Sheet, Event> = (sheet: Sheet, event: Event) => void;

export const onSheet =
  <Sheet, Event extends { creature: CreatureId }>(write: Write<Sheet, Event>) =>
  (game: Game<Sheet>, event: Event): void => {
    const sheet = game.creatures[event.creature]?.sheet;
    if (sheet) write(sheet, event);
  };

export const onHero = <Sheet extends { kind: string }, Event extends { creature: CreatureId }>(
  write: Write<HeroAmong<Sheet>, Event>,
): ((game: Game<Sheet>, event: Event) => void) =>
  onSheet((sheet, event) => {
    if (isHero(sheet)) write(sheet, event);
  });

type Word<Event> = (who: Portrait, event: Event, lens: Lens) => Telling | null;
type Tell<Event> = (event: Event, lens: Lens) => Telling | null;

/** Tells an event only to an audience that knows of its creature. */
export const ifKnown =
  <Event extends { creature: CreatureId }>(word: Word<Event>): Tell<Event> =>
  (event, lens) => {
    const who = lens.who(event.creature);
    return who && word(who, event, lens);
  };

/** Tells an event only to an audience that may read its creature's sheet. */
export const ifReadable =
  <Event extends { creature: CreatureId }>(word: Word<Event>): Tell<Event> =>
  (event, lens) =>
    lens.reads(event.creature) ? ifKnown(word)(event, lens) : null;
