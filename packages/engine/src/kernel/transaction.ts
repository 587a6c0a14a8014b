import type { Dice } from '@dodeca/dice';
import {
  type ActionId,
  type Changes,
  type Command,
  type CreatureId,
  type GroupId,
  sameJson,
  type Telling,
} from '@dodeca/protocol';
import { isKnown } from './audiences.ts';
import { evolved } from './changes.ts';
import type { Decision } from './decision.ts';
import { DiceSource } from './dice/dice-source.ts';
import { type Purpose, type Throw, unused } from './dice/throw.ts';
import type { Environment } from './environment.ts';
import { contextOf, entryIn, type EventOf, type Typed } from './events.ts';
import { gameOf, knownTo, stateOf } from './focus.ts';
import type { Frame } from './frames.ts';
import { groupIds, groupIn, groupWaitingOn, hasGroup, isHero, isSplit, PARTY } from './groups.ts';
import { type Listener, readersAt } from './readers.ts';
import { refuse } from './refusal.ts';
import type { RuleSet } from './rule-set.ts';
import type { Creature, Game, Pending, Seat, TableState } from './state.ts';
import { stepEvents, type StepMark } from './steps/events.ts';
import { excessOf, inverseOf, withStep } from './steps/history.ts';
import { closed, type OpenStep } from './steps/open-step.ts';
import type { Cause, Correction, Source } from './steps/step.ts';
import { Tellings, type Told } from './tellings.ts';
import { tellEvent } from './wording.ts';

/** What the assembled engine lends to a feature, which may not import it. */
export interface Engine {
  /** Carries out any command, as part of the one in hand. */
  decide(tx: Transaction, command: Command): void;
  partySeesChange(
    rules: RuleSet,
    before: TableState,
    after: TableState,
    listener: Listener,
    changes?: Changes,
  ): boolean;
}

/** What the server does that no seat has sent, such as adding a map that it has read. */
export type Operation = (tx: Transaction) => void;

/**
 * One command being decided. It gathers the events, keeps the state up with them, words them for
 * each audience, and notes the inverse of every change to the game so that it can be undone.
 * It is turned to one group at a time: `game` and `pending` are that group's, and `state` is whole.
 */
export class Transaction {
  readonly engine: Engine;
  readonly rules: RuleSet;
  readonly env: Environment;
  /** Null when the table itself acts. */
  readonly sender: Seat | null;
  readonly id: string;
  readonly dice: DiceSource;
  readonly changes = new Map<object, Set<string>>();
  readonly tellings: Tellings;
  readonly texts = new Map<string, string>();
  /** The whole game as the present action found it. */
  found: Game;
  state: TableState;
  /** The stack of the action under way. It reaches the state only if it has to wait. */
  frames: Frame[] = [];
  /** The action that the stack belongs to. */
  action: ActionId;
  overruling = false;
  /** Set by an undo or a redo, after which nothing may happen by itself. */
  reversing = false;
  /** Set by a player's move or plan, and by taking one back. */
  tentative = false;

  readonly #events: Typed[] = [];
  #group = PARTY;
  #step: OpenStep;
  #appending = false;

  constructor(
    engine: Engine,
    rules: RuleSet,
    state: TableState,
    sender: Seat | null,
    env: Environment,
  ) {
    this.engine = engine;
    this.rules = rules;
    this.state = state;
    this.found = state.game;
    this.sender = sender;
    this.env = env;
    this.id = env.id();
    this.dice = new DiceSource(env.dice);
    this.tellings = new Tellings(this.id, () => env.now());
    this.action = this.id;
    this.#step = this.#openStep(this.id);
  }

  get group(): GroupId {
    return hasGroup(this.state.game, this.#group) ? this.#group : PARTY;
  }

  get game(): Game {
    return gameOf(this.rules, this.state.game, this.group);
  }

  get before(): Game {
    return gameOf(this.rules, this.found, this.group);
  }

  /** The group's game with the creatures of other groups in it too. */
  get known(): Game {
    return knownTo(this.rules, this.state.game, this.group);
  }

  get pending(): Pending {
    return stateOf(this.rules, this.state, this.group).pending;
  }

  get cause(): Cause | undefined {
    return this.#step.cause;
  }

  /** What would have to be done again to correct the action under way. */
  set cause(cause: Cause | undefined) {
    this.#step.cause = cause;
  }

  /** How to try the step under way again, should something earlier be undone. */
  set source(source: Source | undefined) {
    this.#step.source = source;
  }

  /** The step under way is that group's play from now on, besides any that it has been. */
  turnTo(group: GroupId): void {
    this.#group = group;
    const { groups = [] } = this.#step;
    if (isSplit(this.state.game) && !groups.includes(group)) this.#step.groups = [...groups, group];
  }

  /** For what only follows for a group from another's play. */
  within(group: GroupId, work: () => void): void {
    const own = this.#group;
    this.#group = group;
    work();
    this.#group = own;
  }

  /** Within each group, the one in hand first. */
  eachGroup(work: () => void): void {
    const { group } = this;
    work();
    if (!isSplit(this.state.game)) return;
    for (const other of groupIds(this.state.game)) if (other !== group) this.within(other, work);
  }

  /** With no creature, the one source for all of this step's dice that are nobody's. */
  diceOf(creature: CreatureId | null, purpose: Purpose | null): Dice {
    if (creature) return this.dice.diceOf(creature, purpose);
    return (sides) => (this.#step.looseDice ??= this.dice.diceOf(null, null))(sides);
  }

  /** One of any group's. A hidden creature gets the same words as one that never was. */
  anyCreature(id: CreatureId): Creature {
    const creature = this.known.creatures[id];
    const isSecret = (one: Creature): boolean =>
      id in this.game.creatures ? !isKnown(one, 'party') : one.hidden && !isHero(one);
    if (!creature || (this.sender?.role === 'player' && isSecret(creature)))
      refuse('That creature is not at the table.');
    return creature;
  }

  creature(id: CreatureId): Creature {
    const { name } = this.anyCreature(id);
    return this.game.creatures[id] ?? refuse(`${name} is with another group.`);
  }

  /**
   * Refuses what the rules forbid, unless the GM is overruling them. The log then says so, to those
   * who may read the creature that the reason is about.
   */
  bar(reason: string, creature: CreatureId | null = null): void {
    if (!this.overruling) refuse(reason, 'barred');
    this.emit(stepEvents, { type: 'overruled', reason, creature });
  }

  /** The event's table is named, so that a feature imports whatever it sets off. */
  emit<Table extends object>(table: Table, happening: EventOf<Table>): void {
    const [{ rules, group }, before] = [this, this.state.game];
    const event: Typed = group === PARTY ? happening : { ...happening, inGroup: group };
    const entry = entryIn(table, event);
    if (entry.evolve)
      this.state = evolved(this.state, this.changes, (draft) =>
        entry.evolve?.(draft, event, contextOf(rules, event)),
      );
    this.#events.push(event);
    // Being seen by others is not for the seen to know.
    if (entry.reveals && (this.#step.groups?.includes(group) ?? true)) this.#step.revealed = true;
    if (!entry.tell && !entry.confide) return;
    const { state } = this;
    const throws = state.room.realDice.allowed
      ? [...this.#earlierThrows(), ...this.dice.thrown]
      : [];
    const appendFrom = this.#appending ? this.#step.firstTold : undefined;
    tellEvent(this.tellings, entry, { rules, event, group, before, state, throws, appendFrom });
  }

  /** For a change to the game that cannot be undone by itself. */
  emitUnrecorded<Table extends object>(table: Table, event: EventOf<Table>): void {
    this.#outsideSteps(() => this.emit(table, event));
  }

  /** For an undo or a redo, which makes the next state whole. */
  restate(event: Typed, reduce: (state: TableState) => TableState): void {
    this.#outsideSteps(() => {
      this.state = reduce(this.state);
      this.#events.push(event);
    });
  }

  /** Tells of something that belongs to no action, and that each listener may know more or less of. */
  tell(wording: (listener: Listener) => Telling | null): void {
    this.#outsideSteps(() => {
      const tell = (telling: Telling | null | undefined, to: Told['to']): void => {
        if (telling) this.tellings.add(telling, to);
      };
      tell(wording('gm'), 'gm');
      const readers = readersAt(this.state.room);
      const all = readers.map(wording);
      if (!isSplit(this.state.game) && all.every((each) => sameJson(each, all[0])))
        tell(all[0], 'party');
      else readers.forEach((reader, index) => tell(all[index], [reader]));
    });
  }

  /** What the work tells is added to each audience's latest entry, where that can take it. */
  append(work: () => void): void {
    this.#appending = true;
    work();
    this.#appending = false;
  }

  /** Names the step on the GM's undo button, where no feed entry will. */
  label(text: string): void {
    this.#step.label = text;
  }

  /** Says that this is a move or a plan, which a player may take back while nothing has come of it. */
  mayBeTakenBack(): void {
    if (this.sender?.role !== 'player') return;
    this.#step.by = this.sender.id;
    this.tentative = true;
  }

  /** What follows an undo in this command is the same action again, and no longer a reversal. */
  beginCorrection(corrected: Correction): void {
    this.reversing = false;
    this.found = this.state.game;
    this.#step.corrected = corrected;
    this.dice.kept = [...corrected.kept];
  }

  /** What follows belongs to an action that had to wait. */
  takeUp(action: ActionId): void {
    this.#closeStep();
    this.#step = this.#openStep(action, this.#step.groups);
    const [first] = this.state.history.done.filter((step) => step.action === action);
    const { kept } = this.dice;
    kept.push(...unused(first?.corrected?.kept ?? [], [...this.#earlierThrows(), ...kept]));
    this.carryOn(action);
  }

  /** A waiting action goes on as a consequence of this command, and is undone with it. */
  carryOn(action: ActionId): void {
    this.action = action;
    this.frames = [...this.stackOf(action)];
  }

  /** As the state has it. Its heroes may have changed group since it was put aside. */
  stackOf(action: ActionId): Frame[] {
    const { game } = this.state;
    return groupIn(game, groupWaitingOn(game, action) ?? PARTY).procedures[action] ?? [];
  }

  finish(): Decision {
    this.#closeStep();
    const { history } = this.state;
    const [done, undone] = [excessOf(history.done), excessOf(history.undone)];
    if (done + undone > 0) this.emit(stepEvents, { type: 'forgotten', done, undone });
    const { feed, asides } = this.tellings.filed();
    const { state, changes, texts } = this;
    return { ok: true, state, changes, events: this.#events, feed, asides, texts };
  }

  /** Those of the action's steps in earlier commits. */
  #earlierThrows(): Throw[] {
    return this.state.history.done.flatMap(({ action, throws = [] }) =>
      action === this.#step.action ? throws : [],
    );
  }

  #openStep(action: ActionId, groups?: GroupId[]): OpenStep {
    return {
      action,
      groups,
      base: this.state.game,
      firstTold: this.tellings.all.length,
      firstThrow: this.dice.thrown.length,
    };
  }

  #outsideSteps(work: () => void): void {
    this.#closeStep();
    const { game } = this.state;
    work();
    if (this.state.game !== game) this.#events.push({ type: 'step-begun' });
    this.#step = this.#openStep(this.id, this.#step.groups);
  }

  #closeStep(): void {
    const open = this.#step;
    const inverse = inverseOf(open.base, this.state.game, this.changes);
    const told = this.tellings.all.slice(open.firstTold);
    const step = closed(open, told, this.dice.thrown.slice(open.firstThrow), {
      changed: inverse.length > 0,
      resumed: open.action !== this.id,
      waits: this.stackOf(open.action).length > 0,
    });
    if (!step) return;
    for (const { entry } of told) entry.action = step.action;
    const mark: StepMark = { type: 'step-recorded', step };
    this.#events.push(mark);
    this.state = withStep(this.state, step, inverse);
  }
}
