import type { Dice } from '@dodeca/dice';
import { type ActionId, type CreatureId, diff, type FeedEntry, plainText } from '@dodeca/protocol';
import { fold, type TableEvent, tell } from './events.ts';
import { withWholeCursor } from './history/cursor.ts';
import { andTheRest } from './history/state.ts';
import type { Frame } from './procedures/state.ts';
import { refuse } from './refusal.ts';
import type { RuleSet } from './rule-set.ts';
import type { Creature, Game, Seat, TableState } from './state.ts';
import { type Audience, AUDIENCES, isKnown, lensFor } from './views/sight.ts';

/** All that is not pure comes in through here. */
export interface Chance {
  dice: Dice;
  /** Random and never the same twice. */
  id(): string;
  /** Long enough that it cannot be guessed. */
  secret(): string;
  now(): number;
}

export interface Decision {
  ok: true;
  state: TableState;
  events: TableEvent[];
  feed: Record<Audience, FeedEntry[]>;
}

interface OpenStep {
  action: ActionId;
  label: string | null;
  base: Game;
  entries: FeedEntry[];
  toldParty: boolean;
}

/**
 * One command being decided. It gathers the events, keeps the state up with them, words them for
 * each audience, and notes the inverse of every change to the game so that it can be undone.
 */
export class Transaction {
  readonly rules: RuleSet;
  readonly chance: Chance;
  /** Null when the table itself acts. */
  readonly sender: Seat | null;
  readonly id: string;
  readonly before: Game;
  state: TableState;
  /** The stack of the action under way. It reaches the state only if it has to wait. */
  frames: Frame[] = [];
  /** The action that the stack belongs to. */
  action: ActionId;
  overruling = false;
  /** Set by an undo or a redo, after which nothing may happen by itself. */
  reversing = false;

  readonly #events: TableEvent[] = [];
  readonly #feed: Decision['feed'] = { gm: [], party: [] };
  #step: OpenStep;

  constructor(rules: RuleSet, state: TableState, sender: Seat | null, chance: Chance) {
    this.rules = rules;
    this.state = state;
    this.before = state.game;
    this.sender = sender;
    this.chance = chance;
    this.id = chance.id();
    this.action = this.id;
    this.#step = this.#openStep(this.id);
  }

  get game(): Game {
    return this.state.game;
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
    this.emit({ type: 'overruled', reason, creature });
  }

  emit(event: TableEvent): void {
    const before = this.game;
    this.state = fold(this.rules, this.state, [event]);
    this.#events.push(event);
    for (const audience of AUDIENCES) {
      const telling = tell(this.rules, event, lensFor(audience, before, this.game));
      if (!telling) continue;
      const feed = this.#feed[audience];
      const entry = { ...telling, id: `${this.id}-${feed.length}`, action: null };
      feed.push(entry);
      this.#step.entries.push(entry);
      if (audience === 'party') this.#step.toldParty = true;
      else this.#step.label ??= telling.card?.title ?? plainText(telling.line);
    }
  }

  /** For undo and redo, which keep the history themselves. */
  emitUnrecorded(event: TableEvent): void {
    this.#closeStep();
    this.emit(event);
    this.#step = this.#openStep(this.id);
  }

  /** Names the step on the GM's undo button, where no feed entry will. */
  label(text: string): void {
    this.#step.label = text;
  }

  /** What follows belongs to an action that had to wait. */
  takeUp(action: ActionId): void {
    this.#closeStep();
    this.#step = this.#openStep(action);
    this.carryOn(action);
  }

  /** A waiting action goes on as a consequence of this command, and is undone with it. */
  carryOn(action: ActionId): void {
    this.action = action;
    this.frames = [...(this.game.procedures[action] ?? [])];
  }

  finish(): Decision {
    this.#closeStep();
    return { ok: true, state: this.state, events: this.#events, feed: this.#feed };
  }

  #openStep(action: ActionId): OpenStep {
    return { action, label: null, base: this.game, entries: [], toldParty: false };
  }

  #closeStep(): void {
    const { action, base, entries, toldParty } = this.#step;
    const cards = this.#feed.gm.filter((entry) => entry.card && entries.includes(entry));
    const label = cards.length > 1 ? andTheRest(this.#step.label) : this.#step.label;
    const inverse = withWholeCursor(diff(this.game, base), base);
    // A reroll can leave the game as it was, and its card is part of the waiting action all the same.
    if (inverse.length === 0 && (action === this.id || entries.length === 0)) return;
    for (const entry of entries) entry.action = action;
    this.emit({ type: 'step-recorded', step: { action, label, toldParty, inverse } });
  }
}
