// A trigger asks for a roll, or springs a trap, as the GM would: through the rule set's own command.
import { seededDice } from '@dodeca/dice';
import { type CreatureId, describeIssue, type TriggerEffect } from '@dodeca/protocol';
import { refuse, unlessRefused } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { Transaction } from '../../kernel/transaction.ts';
import { playOf } from '../rules/play.ts';

type ForTheRules = Extract<TriggerEffect, { kind: 'roll' | 'trap' }>;

/** In JSON. A rule set may pass over fields that it does not know, which would still be stored. */
const LONGEST = { terms: 500, effects: 20_000 };

function unchecked(rules: RuleSet, creatures: CreatureId[], effect: ForTheRules): unknown {
  if (effect.kind === 'trap') {
    const { name, does } = effect;
    if (JSON.stringify(does).length > LONGEST.effects)
      refuse(`A trap’s effects can have at most ${LONGEST.effects} characters.`, 'malformed');
    return rules.trapCommand?.(creatures, { name, does }) ?? refuse('These rules have no traps.');
  }
  if (!rules.rollRequest) refuse('These rules have no rolls to ask for.');
  if (JSON.stringify(effect.terms).length > LONGEST.terms)
    refuse(`A roll’s terms can have at most ${LONGEST.terms} characters.`, 'malformed');
  return rules.rollRequest(creatures, effect.terms);
}

/** Refuses what the rule set does not take. */
export function commandFor(rules: RuleSet, creatures: CreatureId[], effect: ForTheRules): unknown {
  const parsed = rules.commands.safeParse(unchecked(rules, creatures, effect));
  return parsed.success ? parsed.data : refuse(describeIssue(parsed.error), 'malformed');
}

function ask(tx: Transaction, creatures: CreatureId[], effect: ForTheRules): void {
  tx.rules.decide(playOf(tx), commandFor(tx.rules, creatures, effect));
}

/** It is tried on a copy, since a refusal would turn down the player's move and tell of the trigger. */
function canAsk(tx: Transaction, creatures: CreatureId[], effect: ForTheRules): boolean {
  const id = (): string => 'tried';
  const env = { dice: seededDice(1), id, secret: id, now: () => 0 };
  const trial = new Transaction(tx.engine, tx.rules, tx.state, tx.sender, env);
  trial.turnTo(tx.group);
  return !unlessRefused(() => {
    ask(trial, creatures, effect);
    return null;
  });
}

/** Those whom the rules bar from it, such as the fallen, are left out. */
export function askTheRules(tx: Transaction, creatures: CreatureId[], effect: ForTheRules): void {
  const able = creatures.filter((id) => canAsk(tx, [id], effect));
  if (able.length > 0 && canAsk(tx, able, effect)) ask(tx, able, effect);
}
