// A trigger asks for a roll as the GM would, through the rule set's own command.
import { seededDice } from '@dodeca/dice';
import { type CreatureId, describeIssue } from '@dodeca/protocol';
import { refuse, unlessRefused } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { Transaction } from '../../kernel/transaction.ts';
import { playOf } from '../rules/play.ts';

type Terms = Record<string, unknown>;

/** In JSON. A rule set may pass over fields that it does not know, which would still be stored. */
const LONGEST_TERMS = 500;

/** Refuses terms that the rule set does not take. */
export function requestFor(rules: RuleSet, creatures: CreatureId[], terms: Terms): unknown {
  if (!rules.rollRequest) refuse('These rules have no rolls to ask for.');
  if (JSON.stringify(terms).length > LONGEST_TERMS)
    refuse(`A roll’s terms can have at most ${LONGEST_TERMS} characters.`, 'malformed');
  const parsed = rules.commands.safeParse(rules.rollRequest(creatures, terms));
  return parsed.success ? parsed.data : refuse(describeIssue(parsed.error), 'malformed');
}

const ask = (tx: Transaction, creatures: CreatureId[], terms: Terms): void =>
  tx.rules.decide(playOf(tx), requestFor(tx.rules, creatures, terms));

/** It is tried on a copy, since a refusal would turn down the player's move and tell of the trigger. */
function canAsk(tx: Transaction, creatures: CreatureId[], terms: Terms): boolean {
  const id = (): string => 'tried';
  const env = { dice: seededDice(1), id, secret: id, now: () => 0 };
  const trial = new Transaction(tx.engine, tx.rules, tx.state, tx.sender, env);
  trial.turnTo(tx.group);
  return !unlessRefused(() => {
    ask(trial, creatures, terms);
    return null;
  });
}

/** Those whom the rules bar from it, such as the fallen, are left out. */
export function askForRoll(tx: Transaction, creatures: CreatureId[], terms: Terms): void {
  const able = creatures.filter((id) => canAsk(tx, [id], terms));
  if (able.length > 0 && canAsk(tx, able, terms)) ask(tx, able, terms);
}
