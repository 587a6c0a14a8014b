import type { Dice } from '@dodeca/dice';
import type { ActionId, Changes, Command, CreatureId, FeedEntry, Telling } from '@dodeca/protocol';
import { type Audience, AUDIENCES, isKnown, lensFor } from './audiences.ts';
import { evolved } from './changes.ts';
import type { Confidence } from './channels.ts';
import type { Aside, Decision } from './decision.ts';
import { DiceSource } from './dice/dice-source.ts';
import { marked } from './dice/marks.ts';
import { type Purpose, type Throw, unused } from './dice/throw.ts';
import type { Environment } from './environment.ts';
import { entryIn, type EventOf, type Typed } from './events.ts';
import type { Frame } from './frames.ts';
import { appendTo } from './postscript.ts';
import { refuse } from './refusal.ts';
import type { Lens, RuleSet } from './rule-set.ts';
import type { Creature, Game, Seat, TableState } from './state.ts';
import { stepEvents, type StepMark } from './steps/events.ts';
import { excessOf, inverseOf, withStep } from './steps/history.ts';
import { closed, type OpenStep } from './steps/open-step.ts';
import type { Cause, Correction, Source } from './steps/step.ts';

/** What the assembled engine lends to a feature, which may not import it. */
export interface Engine {
  /** Carries out any command, as part of the one in hand. */
  decide(tx: Transaction, command: Command): void;
  partySeesChange(
    rules: RuleSet,
    before: TableState,
    after: TableState,
    changes?: Changes,
  ): boolean;
}

/** What the server does that no seat has sent, such as adding a map that it has read. */
export type Operation = (tx: Transaction) => void;

/**
 * One command being decided. It gathers the events, keeps the state up with them, words them for
 * each audience, and notes the inverse of every change to the game so that it can be undone.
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
  /** The game as the present action found it. */
  before: Game;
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
  readonly #feed: Decision['feed'] = { gm: [], party: [] };
  readonly #asides: Aside[] = [];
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
    this.before = state.game;
    this.sender = sender;
    this.env = env;
    this.id = env.id();
    this.dice = new DiceSource(env.dice);
    this.action = this.id;
    this.#step = this.#openStep(this.id);
  }

  get game(): Game {
    return this.state.game;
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

  /** What the command has told anyone so far. */
  get told(): Pick<Decision, 'feed' | 'asides'> {
    return { feed: this.#feed, asides: this.#asides };
  }

  get hasToldOfReversal(): boolean {
    return this.#feed.party.some(({ reverses }) => reverses);
  }

  /** With no creature, the one source for all of this step's dice that are nobody's. */
  diceOf(creature: CreatureId | null, purpose: Purpose | null): Dice {
    if (creature) return this.dice.diceOf(creature, purpose);
    return (sides) => (this.#step.looseDice ??= this.dice.diceOf(null, null))(sides);
  }

  creature(id: CreatureId): Creature {
    const creature = this.game.creatures[id];
    // A hidden creature gets the same words as one that never was.
    if (!creature || (this.sender?.role === 'player' && !isKnown(creature, 'party'))) {
      refuse('That creature is not at the table.');
    }
    return creature;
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
  emit<Table extends object>(table: Table, event: EventOf<Table>): void {
    const [before, entry] = [this.game, entryIn(table, event)];
    if (entry.evolve)
      this.state = evolved(this.state, this.changes, (draft) =>
        entry.evolve?.(draft, event, this.rules),
      );
    this.#events.push(event);
    if (entry.reveals) this.#step.revealed = true;
    for (const audience of AUDIENCES) {
      const lens = lensFor(audience, before, this.game);
      const telling = entry.tell?.(event, lens, this.rules);
      if (telling) this.#tell(audience, telling);
      const confidence = audience === 'party' && entry.confide?.(event, lens);
      if (confidence) this.#confide(confidence);
    }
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

  /** Tells of something that belongs to no action. */
  tell(wording: (lens: Lens) => Telling | null): void {
    this.#outsideSteps(() => {
      for (const audience of AUDIENCES) {
        const telling = wording(lensFor(audience, this.game, this.game));
        if (telling) this.#tell(audience, telling);
      }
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
    this.before = this.game;
    this.#step.corrected = corrected;
    this.dice.kept = [...corrected.kept];
  }

  /** What follows belongs to an action that had to wait. */
  takeUp(action: ActionId): void {
    this.#closeStep();
    this.#step = this.#openStep(action);
    const [first] = this.state.history.done.filter((step) => step.action === action);
    const { kept } = this.dice;
    kept.push(...unused(first?.corrected?.kept ?? [], [...this.#earlierThrows(), ...kept]));
    this.carryOn(action);
  }

  /** A waiting action goes on as a consequence of this command, and is undone with it. */
  carryOn(action: ActionId): void {
    this.action = action;
    this.frames = [...(this.game.procedures[action] ?? [])];
  }

  finish(): Decision {
    this.#closeStep();
    const { history } = this.state;
    const [done, undone] = [excessOf(history.done), excessOf(history.undone)];
    if (done + undone > 0) this.emit(stepEvents, { type: 'forgotten', done, undone });
    return {
      ok: true,
      state: this.state,
      changes: this.changes,
      events: this.#events,
      feed: this.#feed,
      asides: this.#asides,
    };
  }

  #tell(audience: Audience, telling: Telling): void {
    const feed = this.#feed[audience];
    const id = `${this.id}-${feed.length}`;
    const entry: FeedEntry = Object.assign({}, telling, { id, action: null, at: this.env.now() });
    if (entry.card && !entry.speech && this.state.room.realDice.allowed) {
      entry.card = marked(entry.card, this.game, [...this.#earlierThrows(), ...this.dice.thrown]);
    }
    if (this.#appending && appendTo(this.#step.entries[audience].at(-1), entry)) return;
    feed.push(entry);
    this.#step.entries[audience].push(entry);
  }

  #confide({ channels, telling }: Confidence): void {
    const id = `${this.id}-aside${this.#asides.length || ''}`;
    const entry = { ...telling, id, action: null, at: this.env.now() };
    this.#asides.push(...channels.map((channel) => ({ channel, entry })));
  }

  /** Those of the action's steps in earlier commits. */
  #earlierThrows(): Throw[] {
    return this.state.history.done.flatMap(({ action, throws = [] }) =>
      action === this.#step.action ? throws : [],
    );
  }

  #openStep(action: ActionId): OpenStep {
    return {
      action,
      base: this.game,
      entries: { gm: [], party: [] },
      firstThrow: this.dice.thrown.length,
    };
  }

  #outsideSteps(work: () => void): void {
    this.#closeStep();
    const { game } = this;
    work();
    if (this.game !== game) this.#mark({ type: 'step-begun' });
    this.#step = this.#openStep(this.id);
  }

  #mark(mark: StepMark): void {
    this.#events.push(mark);
  }

  #closeStep(): void {
    const open = this.#step;
    const inverse = inverseOf(open.base, this.game, this.changes);
    const step = closed(open, this.game, this.dice.thrown.slice(open.firstThrow), {
      changed: inverse.length > 0,
      resumed: open.action !== this.id,
    });
    if (!step) return;
    for (const entry of [...open.entries.gm, ...open.entries.party]) entry.action = step.action;
    this.#mark({ type: 'step-recorded', step });
    this.state = withStep(this.state, step, inverse);
  }
}
