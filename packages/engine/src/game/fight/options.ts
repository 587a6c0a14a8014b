import { type ActionOption, cached, type Phase } from '@dodeca/protocol';
import type { Plan } from '../../kernel/fight.ts';
import { plannedTurns, type RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import { type Fighter, phaseIndex } from './order.ts';
import { eludes, opponentsOf, targetsNow } from './targets.ts';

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

function narrowed(
  rules: RuleSet,
  game: Game,
  creature: Creature,
  option: ActionOption,
): ActionOption {
  const filter = plannedTurns(rules).suits?.(creature, option.id, game.world);
  if (!filter) return option;
  const fitting = opponentsOf(rules, game, creature).filter((enemy) => filter.fits(enemy));
  if (fitting.length === 0) return { ...option, barred: option.barred ?? `Needs ${filter.wanted}` };
  return { ...option, among: fitting.map(({ id }) => id).sort() };
}

const isChoosy = cached(
  (options: ActionOption[], rules: RuleSet, creature: Creature, world: unknown) =>
    options.some(({ id }) => plannedTurns(rules).suits?.(creature, id, world)),
);

/** Bars those whose phase comes before `now`. */
const inTime = cached((options: ActionOption[], phases: Phase[], now: number): ActionOption[] => [
  ...options.map((option) => {
    const index = phaseIndex({ phases }, option.phase);
    if (option.barred !== null || index >= now) return option;
    return { ...option, barred: `Phase ${phases[index]?.mark ?? ''} has passed` };
  }),
  WAIT,
]);

/** The one list of what a creature may plan, for the interface and for the check alike. */
export function optionsFor(rules: RuleSet, game: Game, creature: Creature): ActionOption[] {
  const { fight, world } = game;
  if (!fight || rules.turns.by === 'list') return [];
  // A plan for a phase that has passed is one whose turn was undone, and it may be aimed anew.
  const planned = fight.combatants[creature.id]?.plan?.phase;
  const { phase } = fight.cursor.open;
  const now = Math.min(phaseIndex(fight, phase), phaseIndex(fight, planned ?? phase));
  const offered = plannedTurns(rules).options(creature, world);
  const options = isChoosy(offered, rules, creature, world)
    ? offered.map((option) => narrowed(rules, game, creature, option))
    : offered;
  return inTime(options, fight.phases, now);
}

/** Last round's plan, if it can be carried out as it was. */
export function repeatable(
  rules: RuleSet,
  game: Game,
  fighter: Fighter,
  options: ActionOption[],
): Plan | null {
  const { lastPlan, creature } = fighter;
  if (!lastPlan) return null;
  const option = options.find(({ id }) => id === lastPlan.action);
  if (option?.barred !== null) return null;
  const plan = { ...lastPlan, evenIfDown: option.friendly ? lastPlan.targets : [], allowed: false };
  if (option.takes !== 'target') return plan;
  const targets = targetsNow(rules, game, creature, plan)
    .filter((target) => !eludes(rules, target, creature))
    .map(({ id }) => id)
    .filter((id) => option.among?.includes(id) ?? true);
  return targets.length > 0 ? { ...plan, targets } : null;
}
