import type { ActionOption } from '@dodeca/protocol';
import type { RuleSet } from '../rule-set.ts';
import type { Creature, Game } from '../state.ts';
import { type Fighter, phaseIndex } from './order.ts';
import type { Fight, Plan } from './state.ts';
import { targetsNow } from './targets.ts';

const WAIT: ActionOption = {
  id: 'wait',
  name: 'Wait',
  art: 'hourglass',
  phase: null,
  summary: 'Do nothing this round',
  cost: null,
  takes: 'nothing',
  barred: null,
};

/** The one list of what a creature may plan, for the interface and for the check alike. */
export function optionsFor(rules: RuleSet, fight: Fight, creature: Creature): ActionOption[] {
  const now = phaseIndex(fight, fight.cursor.open.phase);
  const options = rules.options(creature).map((option) => {
    const index = phaseIndex(fight, option.phase);
    if (option.barred !== null || index >= now) return option;
    return { ...option, barred: `Phase ${fight.phases[index]?.mark ?? ''} has passed` };
  });
  return [...options, WAIT];
}

/** Last round's plan, if it can be carried out as it was. */
export function repeatable(rules: RuleSet, game: Game, fighter: Fighter): Plan | null {
  const { lastPlan, creature } = fighter;
  if (!game.fight || !lastPlan) return null;
  const option = optionsFor(rules, game.fight, creature).find(({ id }) => id === lastPlan.action);
  if (option?.barred !== null) return null;
  const plan = { ...lastPlan, finishing: false };
  if (option.takes !== 'target') return plan;
  const targets = targetsNow(rules, game, creature, plan).map(({ id }) => id);
  return targets.length > 0 ? { ...plan, targets } : null;
}
