import { plannedTurns, type RuleSet } from '../kernel/rule-set.ts';
import type { Staging } from './staging.ts';

/** Those that cannot be carried out even at the start. */
function idleOrders(rules: RuleSet, { state: { game }, orders }: Staging): string[] {
  return Object.values(game.creatures).flatMap((creature) => {
    const actions = orders[creature.id]?.actions ?? [];
    const offered = plannedTurns(rules)
      .options(creature, game.world)
      .filter(({ id }) => actions.includes(id));
    if (actions.length === 0 || offered.some(({ barred }) => barred === null)) return [];
    const why = offered[0]?.barred ?? `It lacks what "${actions[0]}" takes`;
    return `${creature.name} cannot carry out its order, and does nothing. ${why}.`;
  });
}

const gist = (label: string): string =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{P}\s]/gu, '');

const lookAlikeSides = ({ sides }: Staging): string[] =>
  sides.flatMap(({ label }) => {
    const first = sides.find((other) => gist(other.label) === gist(label))?.label;
    return first === label
      ? []
      : `"${first ?? ''}" and "${label}" count as two sides, which fight.`;
  });

/** What an encounter file may say, but seldom means. */
export const warningsAbout = (rules: RuleSet, staging: Staging): string[] => [
  ...lookAlikeSides(staging),
  ...idleOrders(rules, staging),
];
