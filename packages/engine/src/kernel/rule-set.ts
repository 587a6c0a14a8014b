import type { Dice } from '@dodeca/dice';
import type {
  ActionOption,
  Card,
  CreatureId,
  EffectView,
  Footing,
  Habit,
  Health,
  MissedModifier,
  Phase,
  Portrait,
  PromptView,
  SeatId,
  SheetView,
  Telling,
  Template,
  Thing,
} from '@dodeca/protocol';
import type { ZodType } from 'zod';
import type { Purpose } from './dice/throw.ts';
import type { PrepRules } from './prep.ts';
import { refuse } from './refusal.ts';
import type { Rehearser } from './rehearser.ts';
import type { Creature, Game } from './state.ts';

export interface Blueprint<Sheet> extends Template {
  sheet: Sheet;
  /** What players know it as. */
  alias?: string;
  /** It is somebody, and a generated dungeon holds one at most. */
  unique?: boolean;
}

/** How creatures that a rule brings in take their place. */
export interface Entrance {
  count: number;
  /** They appear beside this creature, on its side, and take its player's orders. */
  follows: CreatureId;
  /** They cannot act in the present round. */
  dazed?: boolean;
  bystander?: boolean;
}

/** Who may send a command: the GM, anyone with a seat, or whoever runs all of these creatures. */
export type Access = 'gm' | 'seated' | { runs: readonly CreatureId[] };

/** The pauses in which a player may still send a command: all, or that for a GM who is away. */
export type Leeway = 'any-pause' | 'gm-away';

export type Timing = 'between-fights' | 'start-of-round' | 'mid-round';

export interface Turn<Sheet> {
  actor: Creature<Sheet>;
  /** The id of one of the actor's options or deeds. It is barred only if the GM allows it. */
  action: string;
  targets: Creature<Sheet>[];
  words: string;
  /** When a deed is done; null for a turn. */
  timing: Timing | null;
}

export interface TargetFilter<Sheet> {
  fits(target: Creature<Sheet>): boolean;
  /** What the targets must be, such as "a foe of 1 HD". */
  wanted: string;
}

export interface Question extends Pick<
  PromptView,
  'creature' | 'title' | 'text' | 'options' | 'fallback'
> {
  /** With the creature, it tells this question from the others of its action. */
  topic: string;
  card?: Card;
  /** Makes it a reaction, which the GM can put a timer on. */
  habit?: string;
  /** A ruling, which the creature's player neither sees nor answers. */
  gmOnly?: true;
  /** It only asks for dice, and so can be answered while the game is paused. */
  isRoll?: true;
}

export interface Reply {
  creature: CreatureId;
  option: string;
  /** Empty unless the option asks for them. */
  words: string;
}

/** The table as a rule holds it while one command is decided. */
export interface Play<Sheet = unknown, World = unknown> {
  /** Always includes the events recorded so far. If the party is split, it has one group in it. */
  readonly game: Game<Sheet, World>;
  /** For dice that are no creature's own roll. */
  readonly dice: Dice;
  /** For one roll of a creature's. Its player may roll real dice, and a correction keeps the faces. */
  diceOf(creature: CreatureId, purpose: Purpose): Dice;
  /** Whether it has rolled for this action already, which is being corrected. */
  hasRolled(creature: CreatureId): boolean;
  usesRealDice(creature: CreatureId): boolean;
  readonly byGm: boolean;
  /** Null when the table itself acts. */
  readonly sender: { id: SeatId; name: string } | null;
  /** Refuses the command unless the creature exists and the sender knows of it. */
  creature(id: CreatureId): Creature<Sheet>;
  /** The caller names the event's type, so that no rule depends on a list of all the events. */
  record<Event = never>(event: NoInfer<Event>): void;
  /** The rolls that the work records go on the action's latest card, if it has one. */
  append(work: () => void): void;
  /** Does the work once for each group, with that group's `game`. */
  everywhere(work: () => void): void;
  /** The world as each of the other groups has it. */
  otherWorlds(): World[];
  /** Leaves work for later in this action. The frame pushed last is resumed first. */
  push<Frame = never>(frame: NoInfer<Frame>): void;
  /**
   * Does the work and the frames that it pushes now, and asks nobody for real dice. A question is
   * left for later in this action, or with `unasked` is given its fallback.
   */
  atOnce(work: () => void, how?: 'unasked'): void;
  /** Refuses what the rules forbid, unless the GM is overruling them, which the log then shows. */
  bar(reason: string): void;
  /** Names the action on the GM's undo button, where no feed entry will. */
  label(text: string): void;
  newId(): string;

  /** The sender gets a new hero. */
  addHero(blueprint: Blueprint<Sheet>): CreatureId;
  bring(blueprint: Blueprint<Sheet>, entrance: Entrance): CreatureId[];
  /** Puts a monster under a creature's orders and on its side, or with null, back among the foes. */
  takeControl(creature: CreatureId, master: CreatureId | null): void;
  dismiss(creatures: CreatureId[]): void;
  /** Those of them that the GM has hidden within the party's sight come into the open. */
  reveal(creatures: CreatureId[]): void;
  /** They take no turn in the present round, and nobody waits for their plans. */
  sitOut(creatures: CreatureId[]): void;
  /** Where turns go by a list: they take their place in it by this number. */
  setInitiative(creatures: CreatureId[], initiative: number): void;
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
 * Takes what a rule set has stored from one version to the next. Each member is given plain JSON of
 * the older version, and a part that has not changed needs none.
 */
export interface RulesUpgrade {
  sheet?(sheet: unknown): unknown;
  world?(world: unknown): unknown;
  event?(event: unknown): unknown[];
  frame?(frame: unknown): unknown;
  command?(command: unknown): unknown;
}

/** The share of the world that each group has for itself while the party is split, such as its time. */
export interface Parting<World = unknown, Share extends object = object> {
  shareOf(world: World): Share;
  withShare(world: World, share: Share): World;
  /** For those who split off from a group with this share. */
  leaving(share: Share): Share;
  joined(one: Share, other: Share): Share;
  /** Keeps for the GM what a group had when nobody was left in it. `id` is free to name something. */
  forsaken(world: World, share: Share, id: string): World;
}

/** Money, or a kind of item. */
export interface Valuable {
  id: string;
  /** What a text may call it, the usual name first. */
  names: string[];
  /** It is meant only after a number. */
  isMoney?: true;
}

export interface Treasury<World = unknown> {
  valuables(world: World): Valuable[];
  /** The GM's command that makes a pile of these, still to be checked against `commands`. */
  pileCommand(treasure: { id: string; count: number }[], shown: boolean): unknown;
}

/** Everyone plans the round, and it is then played phase by phase. */
export interface PlannedTurns<Sheet = unknown, World = unknown> {
  by: 'plans';
  /** The new round's phases in order. Plans are made in the first; nobody acts in it or the last. */
  beginRound(play: Play<Sheet, World>): Phase[];
  /** Within a phase the highest acts first, and the GM orders equals. */
  initiative(creature: Creature<Sheet>): number;
  /** Whether the GM is asked at each tie, instead of keeping a standing order. */
  asksAtTies?(world: World): boolean;
  /** Everything that the creature could do with a round, its usual attack first. */
  options(creature: Creature<Sheet>, world: World): ActionOption[];
  /** For an option that only some targets will do for. */
  suits?(creature: Creature<Sheet>, action: string, world: World): TargetFilter<Sheet> | null;
}

/** One after the other, down a list. What is done with a turn is for the players to say. */
export interface ListedTurns<Sheet = unknown, World = unknown> {
  by: 'list';
  endTurn?(play: Play<Sheet, World>, creatures: CreatureId[]): void;
}

/** For a game whose formulas can name the fields of a sheet, as in `1d20 + @dex`. */
export interface NamedFields<Sheet = unknown, World = unknown> {
  isIn(formula: string): boolean;
  /** In plain notation, with each field's value and name. */
  fill(creature: Creature<Sheet>, world: World, formula: string, gm: boolean): string;
  /** The command that rolls it as an action, still to be checked against `commands`. */
  rollCommand(creature: CreatureId, formula: string): unknown;
}

/**
 * A game's rules. Every member is pure, and sheets, events and frames are plain JSON. A rule turns
 * a command down with `refuse`.
 */
export interface RuleSet<
  Sheet = unknown,
  Event = unknown,
  Command = unknown,
  Frame = unknown,
  World = unknown,
> {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  /** Oldest first, and never changed once released. Its version is one more than their number. */
  readonly upgrades: readonly RulesUpgrade[];
  readonly newWorld: World;
  /** Without it, all groups have one world. */
  readonly parting?: Parting<World>;
  /** Without it, the results of tables hold no treasure. */
  readonly treasury?: Treasury<World>;
  readonly heroes: readonly Blueprint<Sheet>[];
  /** The same list for as long as nothing in it changes. */
  bestiary(world: World): readonly Blueprint<Sheet>[];
  /** What a generated dungeon is stocked from, the weakest first, if not a new table's bestiary. */
  denizens?(world: World): readonly Blueprint<Sheet>[];
  /** The sheet of one newcomer, where each differs from the blueprint by a roll. */
  arrive?(sheet: Sheet, dice: Dice): Sheet;
  /** The sheet of a person who has been given no numbers. */
  readonly commoner: Sheet;
  /** A person's new numbers, with whatever of its old sheet is no number, such as what it carries. */
  refit?(old: Sheet, numbers: Sheet): Sheet;
  /** These are about to be removed from the table. */
  beforeRemoval?(play: Play<Sheet, World>, creatures: Creature<Sheet>[]): void;

  /**
   * A stand-in for the world in showing this sheet and listing what its creature may do. It stays
   * the same object through changes that make no difference to those, such as most ticks of a clock.
   */
  worldFor?(sheet: Sheet, world: World): World;

  footing(sheet: Sheet): Footing;
  /** Whether it has given up the fight though it stands, as one who flees. */
  isRouted?(sheet: Sheet): boolean;
  /** Unless `exact`, nothing in the result may give the points away. */
  health(sheet: Sheet, exact: boolean, gm?: boolean): Health;
  /** `readable` is false for those who may not read the creature's sheet. */
  effects?(sheet: Sheet, world: World, readable: boolean): EffectView[];
  /** Whether that enemy does not know that it is there, and so goes for it only when told to by name. */
  isUnnoticed?(creature: Creature<Sheet>, by: Creature<Sheet>): boolean;
  /** The radius in cells of the light that it carries, or 0. */
  light?(sheet: Sheet): number;
  /** The numbers whose history can be looked up, such as `hp`. One that is left out is 0. */
  counts(sheet: Sheet): Record<string, number>;
  /** `gm` is false for the party's view, which spectators get too. */
  sheetView(creature: Creature<Sheet>, world: World, gm: boolean): SheetView;
  /** `seen` has those of `namedIn` that the audience knows of. It may tell of no other. */
  worldView?(world: World, gm: boolean, seen?: readonly CreatureId[]): unknown;
  /** Whether a player with this `worldView` may follow a link to the thing, as to a shop that is open. */
  opensTo?(worldView: unknown, thing: Thing): boolean;
  /** The creatures that the world refers to, such as the keepers of shops. */
  namedIn?(world: World): readonly CreatureId[];

  readonly turns: PlannedTurns<Sheet, World> | ListedTurns<Sheet, World>;
  /** After a round's last turn. The next one begins when the frames that it pushes are done. */
  endRound?(play: Play<Sheet, World>): void;
  /** The fight is gone from the game by now; `combatants` were in it. */
  endFight?(play: Play<Sheet, World>, combatants: CreatureId[]): void;
  /** What it could do at once, without a turn. `followers` are those under its orders. */
  deeds?(
    creature: Creature<Sheet>,
    world: World,
    timing: Timing,
    followers: Creature<Sheet>[],
  ): ActionOption[];
  /** Whether a neutral would let that be done to it, though it is nothing meant for a friend. */
  isHarmless?(creature: Creature<Sheet>, action: string, world: World): boolean;
  /** Carries out an option or a deed. */
  act?(play: Play<Sheet, World>, turn: Turn<Sheet>): void;
  /** The group in hand has been on its way across a region for that long, and no other has. */
  travel?(play: Play<Sheet, World>, seconds: number): void;
  /** Follows each change to creatures or the world, to end what can no longer last. */
  upkeep?(play: Play<Sheet, World>): void;
  /** The events that renew what sheets have copied from the world. It follows an undo too. */
  renewals?(game: Game<Sheet, World>): Event[];

  readonly commands: ZodType<Command>;
  access(command: Command): Access;
  leeway?(play: Play<Sheet, World>, command: Command): Leeway | undefined;
  decide(play: Play<Sheet, World>, command: Command): void;
  /** Lets the chat roll a formula that names a creature's fields. */
  readonly fields?: NamedFields<Sheet, World>;
  /** The GM's command that asks these creatures for a roll, still to be checked against `commands`. */
  rollRequest?(creatures: CreatureId[], terms: Record<string, unknown>): unknown;
  /** The same for the one that lets a trap's effects loose on them. */
  trapCommand?(creatures: CreatureId[], trap: { name: string; does: unknown[] }): unknown;
  /** The GM's command that does to these creatures what that option or deed does to its targets. */
  spillCommand?(game: Game<Sheet, World>, turn: Omit<Turn<Sheet>, 'words'>): unknown;
  habits?(creature: Creature<Sheet>): Habit[];
  /**
   * What a frame must ask, as things stand. With nothing to ask, it is resumed with no reply. The
   * lens may change the wording and the card, but not what is asked.
   */
  questions(game: Game<Sheet, World>, frame: Frame, lens: Lens): Question[];
  /** The frame has left the stack; one that has more to ask pushes itself again. */
  resume(play: Play<Sheet, World>, frame: Frame, reply: Reply | null): void;

  /** Modifiers that the GM adds in correcting an action. They last until it has been played again. */
  readonly missed: {
    /** What one can bear on, in words. */
    occasions: Record<string, string>;
    impose(play: Play<Sheet, World>, id: string, modifier: MissedModifier): void;
    lift(play: Play<Sheet, World>, id: string, creature: CreatureId): void;
  };

  /** Without it, a pack holds only scenes and pages, and creatures as the bestiary has them. */
  readonly prep?: PrepRules<Play<Sheet, World>, Sheet, World>;

  /** Without it, the rule set's fights cannot be rehearsed. */
  readonly rehearser?: Rehearser<Sheet, Event, World, Frame>;

  /** Writes an outcome into an immer draft. It applies no rule, so that history never changes. */
  evolve(game: Game<Sheet, World>, event: Event): void;
  /** The event's feed entry for one audience; null when there is nothing for it to hear. */
  tell(event: Event, lens: Lens): Telling | null;
}

export const worldFor = (rules: RuleSet, { sheet }: Creature, world: unknown): unknown =>
  rules.worldFor?.(sheet, world) ?? world;

export const plannedTurns = ({ turns }: RuleSet): PlannedTurns =>
  turns.by === 'plans' ? turns : refuse('Nothing is planned at this table: turns go by a list.');
