import type { Dice } from '@dodeca/dice';
import type {
  ActionOption,
  CreatureId,
  Footing,
  Health,
  Phase,
  Portrait,
  PromptView,
  SheetView,
  Telling,
  Template,
} from '@dodeca/protocol';
import type { ZodType } from 'zod';
import type { Creature, Game } from './state.ts';

export interface Blueprint<Sheet> extends Template {
  sheet: Sheet;
}

/** Who may send a command: the GM, anyone with a seat, or whoever runs all of these creatures. */
export type Access = 'gm' | 'seated' | { runs: readonly CreatureId[] };

export interface Turn<Sheet> {
  actor: Creature<Sheet>;
  /** The id of one of the actor's options, checked just now and not barred. */
  action: string;
  targets: Creature<Sheet>[];
  words: string;
}

export interface Question extends Omit<PromptView, 'id'> {
  /** With the creature, it tells this question from the others of its action. */
  topic: string;
}

export interface Reply {
  creature: CreatureId;
  option: string;
}

/** The table as a rule holds it while one command is decided. */
export interface Play<Sheet = unknown, Event = unknown, Frame = unknown> {
  /** Always includes the events recorded so far. */
  readonly game: Game<Sheet>;
  readonly dice: Dice;
  /** Refuses the command unless the creature exists and the sender knows of it. */
  creature(id: CreatureId): Creature<Sheet>;
  record(event: Event): void;
  /** Leaves work for later in this action. The frame pushed last is resumed first. */
  push(frame: Frame): void;
}

/** One audience's eyes, for putting an event into words. */
export interface Lens {
  readonly gm: boolean;
  /** Null for a creature that this audience does not know of. */
  who(id: CreatureId): Portrait | null;
  /** Whether this audience may read the creature's sheet, and so its numbers. */
  reads(id: CreatureId): boolean;
}

/**
 * A game's rules. Every member is pure, and sheets, events and frames are plain JSON. A rule turns
 * a command down with `refuse`.
 */
export interface RuleSet<Sheet = unknown, Event = unknown, Command = unknown, Frame = unknown> {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  readonly heroes: readonly Blueprint<Sheet>[];
  readonly bestiary: readonly Blueprint<Sheet>[];

  footing(sheet: Sheet): Footing;
  /** Unless `exact`, nothing in the result may give the points away. */
  health(sheet: Sheet, exact: boolean): Health;
  sheetView(creature: Creature<Sheet>): SheetView;

  /** The new round's phases in order. Plans are made in the first; nobody acts in it or the last. */
  beginRound(play: Play<Sheet, Event, Frame>): Phase[];
  /** Within a phase the highest acts first, and the GM orders equals. */
  initiative(creature: Creature<Sheet>): number;
  /** Everything that the creature could do with a round, its usual attack first. */
  options(creature: Creature<Sheet>): ActionOption[];
  act(play: Play<Sheet, Event, Frame>, turn: Turn<Sheet>): void;

  readonly commands: ZodType<Command>;
  access(command: Command): Access;
  decide(play: Play<Sheet, Event, Frame>, command: Command): void;

  /** What a frame must ask, as things stand. With nothing to ask, it is resumed with no reply. */
  questions(game: Game<Sheet>, frame: Frame): Question[];
  /** The frame has left the stack; one that has more to ask pushes itself again. */
  resume(play: Play<Sheet, Event, Frame>, frame: Frame, reply: Reply | null): void;

  /** Writes an outcome into an immer draft. It applies no rule, so that history never changes. */
  evolve(game: Game<Sheet>, event: Event): void;
  /** The event's feed entry for one audience; null when there is nothing for it to hear. */
  tell(event: Event, lens: Lens): Telling | null;
}
