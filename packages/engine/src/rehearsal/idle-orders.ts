import type { RuleSet } from '../rule-set.ts';
import type { Staging } from './staging.ts';

/** Says which orders cannot be carried out even at the start, as that is seldom what was meant. */
export function idleOrders(rules: RuleSet, { state: { game }, orders }: Staging): string[] {
  return Object.values(game.creatures).flatMap((creature) => {
    const actions = orders[creature.id]?.actions ?? [];
    const offered = rules.options(creature, game.world).filter(({ id }) => actions.includes(id));
    if (actions.length === 0 || offered.some(({ barred }) => barred === null)) return [];
    const why = offered[0]?.barred ?? `It lacks what "${actions[0]}" takes`;
    return `${creature.name} cannot carry out its order, and does nothing. ${why}.`;
  });
}
