import type { Dice } from '@dodeca/dice';
import type { ActionOption, CreatureId } from '@dodeca/protocol';
import type { Field } from './field.ts';
import type { Creature, Game } from './state.ts';

/** What an encounter file tells a creature to do, round after round. */
export interface Order {
  /** Ids of options, of which it takes the first that is open. With none open it does nothing. */
  actions: string[];
  /** Deeds for the start of each round in which it can act. */
  deeds: string[];
  targets: CreatureId[];
}

/** A combatant of an encounter file, as a rule set reads it. */
export interface Entrant<Sheet> {
  kind: string;
  art: string;
  sheet: Sheet;
  /** Among equals, characters act before monsters. */
  character: boolean;
  habits: Record<string, string>;
}

/** An order of an encounter file, as a rule set reads it. */
export interface Instruction<Event> extends Omit<Order, 'targets'> {
  /** What it changes before the fight begins. */
  events: Event[];
}

/** All that a creature has to go on when it must choose. */
export interface Situation<Sheet = unknown, World = unknown> {
  game: Game<Sheet, World>;
  actor: Creature<Sheet>;
  /** Those of other sides that are still up. */
  enemies: Creature<Sheet>[];
  /** Its own side, itself and the fallen included. */
  friends: Creature<Sheet>[];
  /** For a choice that is a whim. */
  dice: Dice;
}

/** An option or a deed, and whom it is for. */
export interface Choice {
  action: string;
  targets: CreatureId[];
}

/** A question, as far as answering it goes. */
export interface Query<Frame = unknown> {
  /** What asks it. Null when the engine asks for another target, as the planned one has fallen. */
  frame: Frame | null;
  options: readonly { id: string }[];
  fallback: string;
}

/** How a rule set's creatures fight when nobody is there to say. It chooses, and applies no rule. */
export interface Tactics<Sheet = unknown, World = unknown, Frame = unknown> {
  /** Sentences for the GM on how these choices are made. */
  readonly assumptions: readonly string[];
  /** Which of the open options to plan; null to do nothing for now. */
  plan(situation: Situation<Sheet, World>, open: ActionOption[]): Choice | null;
  /** The ids of deeds to do at the start of the round, ahead of that plan. */
  deeds?(situation: Situation<Sheet, World>, plan: Choice): string[];
  /** The id of the answer, for a creature with or without an order. */
  answer(situation: Situation<Sheet, World>, query: Query<Frame>, order: Order | null): string;
}

/** What a rule set adds so that its fights can be rehearsed. */
export interface Rehearser<Sheet = unknown, Event = unknown, World = unknown, Frame = unknown> {
  readonly tactics: Tactics<Sheet, World, Frame>;
  /** From an encounter file's `options` and `house` rules, either of which may be missing. */
  world(options: Field, house: Field): World;
  /** The world with a monster that the GM is writing in its bestiary, and its id there. */
  withMonster(world: World, monster: Field): { world: World; id: string };
  /** From a combatant, less its name and side. */
  entrant(combatant: Field, world: World): Entrant<Sheet>;
  /** From an order, less its targets. */
  instruction(
    order: Field,
    actor: Creature<Sheet>,
    targets: CreatureId[],
    world: World,
  ): Instruction<Event>;
}
