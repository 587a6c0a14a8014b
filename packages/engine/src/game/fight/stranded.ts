// When many monsters have lost their target, the GM can answer for them all at once.
import { isOfParty } from '@dodeca/protocol';
import type { Plan } from '../../kernel/fight.ts';
import { plannedTurns, type RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { fightEvents } from './events.ts';
import { canStillAct, fighterOf } from './order.ts';
import { targetsNow } from './targets.ts';

export const ALL_AT_NEAREST = 'all-at-nearest';

const isGms = (creature: Creature): boolean =>
  !isOfParty(creature) && (creature.owner ?? creature.lentTo) === null;

/** The GM's monsters that have yet to attack, and no target left. None unless `asked` is one of them. */
export function strandedWith(
  rules: RuleSet,
  game: Game,
  asked: Creature,
): { creature: Creature; plan: Plan }[] {
  if (!isGms(asked)) return [];
  const all = Object.keys(game.fight?.combatants ?? {}).flatMap((id) => {
    const fighter = fighterOf(rules, game, id);
    if (!fighter?.plan || !canStillAct(fighter) || !isGms(fighter.creature)) return [];
    const { creature, plan } = fighter;
    if (plan.aim !== null || targetsNow(rules, game, creature, plan).length > 0) return [];
    const option = plannedTurns(rules)
      .options(creature, game.world)
      .find((each) => each.id === plan.action);
    return option?.takes === 'target' && !option.friendly ? { creature, plan } : [];
  });
  return all.some(({ creature }) => creature.id === asked.id) ? all : [];
}

export function aimAtNearest(tx: Transaction, asked: Creature): void {
  for (const { creature, plan: lost } of strandedWith(tx.rules, tx.game, asked)) {
    const plan: Plan = { ...lost, aim: 'nearest', evenIfDown: [] };
    const targets = targetsNow(tx.rules, tx.game, creature, plan).map(({ id }) => id);
    tx.emit(fightEvents, { type: 'planned', creature: creature.id, plan: { ...plan, targets } });
  }
}
