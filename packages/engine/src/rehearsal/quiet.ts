import type { Command, Refused } from '@dodeca/protocol';
import { carryOut } from '../decide.ts';
import { fold, type TableEvent } from '../events.ts';
import type { RuleSet } from '../rule-set.ts';
import type { TableState } from '../state.ts';
import { type Chance, type Decision, Transaction } from '../transaction.ts';

/** Nobody reads a rehearsal or undoes it, so nothing is told and no inverse is kept. */
class QuietTransaction extends Transaction {
  override emit(event: TableEvent): void {
    this.state = fold(this.rules, this.state, [event]);
  }

  override takeUp(action: string): void {
    this.carryOn(action);
  }

  override finish(): Decision {
    return { ok: true, state: this.state, events: [], feed: { gm: [], party: [] } };
  }
}

export type Decider = (
  rules: RuleSet,
  state: TableState,
  command: Command,
  chance: Chance,
) => Decision | Refused;

export const decideQuietly: Decider = (rules, state, command, chance) =>
  carryOut(new QuietTransaction(rules, state, null, chance), command);
