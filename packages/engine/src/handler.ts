import type { Command, CommandOf } from '@dodeca/protocol';
import type { Access, RuleSet } from './rule-set.ts';
import type { Transaction } from './transaction.ts';

/** No command can be added without saying who may send it. */
export interface Handler<C> {
  access(command: C, rules: RuleSet): Access;
  decide(tx: Transaction, command: C): void;
}

export type Handlers<Type extends Command['type']> = { [T in Type]: Handler<CommandOf<T>> };

export const gmOnly = (): Access => 'gm';
export const anySeat = (): Access => 'seated';
