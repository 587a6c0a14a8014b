// Deciding commands for a fight that nobody reads or undoes.
import type { Dice } from '@dodeca/dice';
import type { Command, Refused } from '@dodeca/protocol';
import { Immer } from 'immer';
import { carryOut, ENGINE } from '../assembly/decide.ts';
import { fightEvents } from '../game/fight/events.ts';
import { procedureEvents } from '../game/prompts/events.ts';
import { contextOf, copyOf, entryIn, type EventOf } from '../kernel/events.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import type { Decision } from '../kernel/decision.ts';
import type { Environment } from '../kernel/environment.ts';
import { Transaction } from '../kernel/transaction.ts';

const { produce } = new Immer({ autoFreeze: false });

/**
 * Most events only keep the round's books, and nothing holds on to an earlier page of those. They
 * are written in place. Creatures and the world are still copied, since rules do hold on to them.
 */
const BOOKKEEPING = new Set<object>([fightEvents, procedureEvents]);

/** A state whose books may be written in place. */
export const withOwnBooks = ({ game, pending, ...rest }: TableState): TableState => ({
  ...rest,
  game: { ...game, fight: copyOf(game.fight), procedures: copyOf(game.procedures) },
  pending: copyOf(pending),
});

/** It tells nothing, and keeps no inverse. */
class QuietTransaction extends Transaction {
  override emit<Table extends object>(table: Table, event: EventOf<Table>): void {
    const evolve = (draft: TableState): void => {
      entryIn(table, event).evolve?.(draft, event, contextOf(this.rules, event));
    };
    if (BOOKKEEPING.has(table)) evolve(this.state);
    else this.state = produce(this.state, evolve);
  }

  override diceOf(): Dice {
    return this.env.dice;
  }

  override takeUp(action: string): void {
    this.carryOn(action);
  }

  override finish(): Decision {
    return { ok: true, state: this.state, events: [], feed: { gm: [], party: [] }, asides: [] };
  }
}

export type Decider = (
  rules: RuleSet,
  state: TableState,
  command: Command,
  env: Environment,
) => Decision | Refused;

/** The state must come from `withOwnBooks`, and is spoilt by a refusal. */
export const decideQuietly: Decider = (rules, state, command, env) =>
  carryOut(new QuietTransaction(ENGINE, rules, state, null, env), command);
