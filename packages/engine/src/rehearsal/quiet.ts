// Deciding commands for a fight that nobody reads or undoes.
import type { Dice } from '@dodeca/dice';
import type { Command, Refused } from '@dodeca/protocol';
import { Immer } from 'immer';
import { carryOut } from '../decide.ts';
import { copyOf } from '../event-table.ts';
import { evolve, type TableEvent } from '../events.ts';
import { fightEvents } from '../fight/events.ts';
import { procedureEvents } from '../procedures/events.ts';
import type { RuleSet } from '../rule-set.ts';
import type { TableState } from '../state.ts';
import { type Chance, type Decision, Transaction } from '../transaction.ts';

const { produce } = new Immer({ autoFreeze: false });

/**
 * Most events only keep the round's books, and nothing holds on to an earlier page of those. They
 * are written in place. Creatures and the world are still copied, since rules do hold on to them.
 */
const BOOKKEEPING = new Set(Object.keys({ ...fightEvents, ...procedureEvents }));

/** A state whose books may be written in place. */
export const withOwnBooks = ({ game, pace, ...rest }: TableState): TableState => ({
  ...rest,
  game: { ...game, fight: copyOf(game.fight), procedures: copyOf(game.procedures) },
  pace: copyOf(pace),
});

/** It tells nothing, and keeps no inverse. */
class QuietTransaction extends Transaction {
  override emit(event: TableEvent): void {
    const { rules, state } = this;
    if (BOOKKEEPING.has(event.type)) evolve(rules, state, event);
    else this.state = produce(state, (draft: TableState) => evolve(rules, draft, event));
  }

  override diceOf(): Dice {
    return this.chance.dice;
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
  chance: Chance,
) => Decision | Refused;

/** The state must come from `withOwnBooks`, and is spoilt by a refusal. */
export const decideQuietly: Decider = (rules, state, command, chance) =>
  carryOut(new QuietTransaction(rules, state, null, chance), command);
