import { describeIssue } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { asSent, sourceOf } from '../../kernel/sender.ts';
import { ruleEvents } from './events.ts';
import { playOf } from './play.ts';

function ruleCommand(rules: RuleSet, command: unknown): unknown {
  const parsed = rules.commands.safeParse(command);
  return parsed.success ? parsed.data : refuse(describeIssue(parsed.error), 'malformed');
}

export const ruleFeature = {
  events: ruleEvents,
  commands: {
    allow: gmOnly((tx, { command }) => {
      tx.overruling = true;
      tx.engine.decide(tx, command);
      tx.overruling = false;
    }),
    rules: {
      access: ({ command }, rules) => rules.access(ruleCommand(rules, command)),
      leeway: (tx, { command }) => tx.rules.leeway?.(playOf(tx), ruleCommand(tx.rules, command)),
      decide(tx, command) {
        tx.cause = { actor: null, targets: [], command: asSent(tx, command) };
        tx.source = sourceOf(tx, command);
        tx.rules.decide(playOf(tx), ruleCommand(tx.rules, command.command));
      },
    },
  },
} satisfies Feature;
