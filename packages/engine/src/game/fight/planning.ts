import { type ActionOption, type CommandOf, type CreatureId, isHero } from '@dodeca/protocol';
import type { Feature } from '../../kernel/feature.ts';
import type { Plan } from '../../kernel/fight.ts';
import { refuse } from '../../kernel/refusal.ts';
import { type Access, plannedTurns } from '../../kernel/rule-set.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { creaturesNamed, idsOf } from '../creatures/commands.ts';
import { currentFight } from './commands.ts';
import { fightEvents } from './events.ts';
import { optionsFor, repeatable } from './options.ts';
import { type Fighter, fighterOf } from './order.ts';
import { aimedAt, barTo, opponentsOf } from './targets.ts';

type Order = Pick<CommandOf<'plan'>, 'action' | 'targets' | 'area' | 'words'>;

function planners(tx: Transaction, round: number, ids: CreatureId[]): Fighter[] {
  plannedTurns(tx.rules);
  if (currentFight(tx).round !== round) refuse(`Round ${round} is not being played.`, 'stale');
  const fighters = creaturesNamed(tx, ids).map(({ id, name }) => {
    const fighter = fighterOf(tx.rules, tx.game, id) ?? refuse(`${name} is not in the fight.`);
    if (!fighter.standing) refuse(`${name} is down and cannot act.`);
    if (fighter.acted) refuse(`${name} has already acted this round.`);
    return fighter;
  });
  tx.mayBeTakenBack();
  const [only, other] = fighters;
  tx.label(only && !other ? `${only.creature.name}’s plan` : `Orders for ${fighters.length}`);
  return fighters;
}

const isAttack = ({ takes, friendly }: ActionOption): boolean => takes === 'target' && !friendly;

/**
 * One creature that the rules stop must not spoil an order for many. It takes the order as the
 * others do, and loses its turn if it is still barred by then.
 */
function orderInVain(
  tx: Transaction,
  actor: Creature,
  { action }: Order,
): ActionOption | undefined {
  const meant = (option: ActionOption): boolean =>
    action === undefined ? isAttack(option) : option.id === action;
  const ways = plannedTurns(tx.rules).options(actor, tx.game.world).filter(meant);
  return tx.overruling || ways.some(({ barred }) => barred === null) ? undefined : ways[0];
}

function chosenOption(tx: Transaction, actor: Creature, action: string | undefined): ActionOption {
  const options = optionsFor(tx.rules, tx.game, actor);
  const option =
    action === undefined
      ? (options.find((each) => isAttack(each) && !each.barred) ??
        refuse(`${actor.name} has no attack left to make this round.`))
      : (options.find(({ id }) => id === action) ?? refuse(`${actor.name} cannot do that.`));
  if (option.barred !== null) {
    tx.bar(`${actor.name} cannot use ${option.name}. ${option.barred}.`, actor.id);
  }
  return option;
}

/** In the order given, each once. */
export function checkedTargets(
  tx: Transaction,
  actor: Creature,
  { name, most = 1, friendly, among }: ActionOption,
  ids: CreatureId[] | undefined,
): Creature[] {
  const targets = [...new Set(ids ?? refuse(`Choose a target for ${actor.name}.`))];
  if (targets.length > most) refuse(`${name} takes at most ${most} target${most > 1 ? 's' : ''}.`);
  return targets.map((id) => {
    const target = tx.creature(id);
    if (id === actor.id && !friendly) refuse(`${actor.name} needs someone else as a target.`);
    const bar = barTo(tx.rules, tx.game, actor, target);
    if (bar !== null) refuse(bar);
    if (among && !among.includes(id)) refuse(`${name} cannot be used on ${target.name}.`);
    return target;
  });
}

/** Nobody, while all who are left go unnoticed: one may yet show itself before the turn comes. */
function firstAimedAt(
  { rules, game }: Transaction,
  actor: Creature,
  aiming: Pick<Plan, 'aim' | 'sweep'>,
): Creature[] {
  const targets = aimedAt(rules, game, actor, aiming);
  return targets.length > 0 || opponentsOf(rules, game, actor).length > 0
    ? targets
    : refuse(`${actor.name} has no enemy left to attack.`);
}

const sweepOf = ({ sweeps, most = 1, area }: ActionOption): Pick<Plan, 'sweep'> =>
  sweeps ? { sweep: { most, ...(area && { area }) } } : {};

function planFrom(tx: Transaction, actor: Creature, order: Order, oneOfMany: boolean): Plan {
  const { action, targets: wanted, words } = order;
  const inVain = oneOfMany ? orderInVain(tx, actor, order) : undefined;
  const option = inVain ?? chosenOption(tx, actor, action);
  const { id, name, phase, takes, friendly } = option;
  const aim = takes === 'target' && typeof wanted === 'string' ? wanted : null;
  const named = takes === 'target' && typeof wanted !== 'string';
  const targets = named ? checkedTargets(tx, actor, option, wanted) : [];
  if (aim) targets.push(...firstAimedAt(tx, actor, { aim, ...sweepOf(option) }));
  return {
    action: id,
    name,
    phase,
    targets: idsOf(targets),
    aim,
    words: takes === 'words' ? (words ?? refuse(`Say what ${actor.name} does.`)) : '',
    evenIfDown: idsOf(
      targets.filter(({ sheet }) => friendly ?? tx.rules.footing(sheet) !== 'standing'),
    ),
    allowed: option.barred !== null && !inVain,
    ...sweepOf(option),
    ...(named && option.area && order.area && { area: order.area }),
  };
}

/** In a group order, a monster whose last order no longer works goes for the nearest enemy. */
function planAgain(tx: Transaction, fighter: Fighter): Plan {
  const { creature, lastPlan } = fighter;
  const options = optionsFor(tx.rules, tx.game, creature);
  const plan = repeatable(tx.rules, tx.game, fighter, options);
  if (plan) return plan;
  if (isHero(creature)) refuse(`${creature.name} cannot repeat last round’s plan.`);
  const action = options.find(
    ({ id, barred, friendly }) => id === lastPlan?.action && barred === null && !friendly,
  )?.id;
  return planFrom(tx, creature, { action, targets: 'nearest' }, true);
}

function setPlans(tx: Transaction, fighters: Fighter[], plan: (of: Fighter) => Plan | null): void {
  // Old targets go first, or they would count when the new ones are spread out.
  for (const { creature, plan: old } of fighters.length > 1 ? fighters : []) {
    if (old)
      tx.emit(fightEvents, {
        type: 'planned',
        creature: creature.id,
        plan: { ...old, targets: [] },
      });
  }
  for (const fighter of fighters) {
    tx.emit(fightEvents, { type: 'planned', creature: fighter.creature.id, plan: plan(fighter) });
  }
}

const access = ({ creatures }: { creatures: CreatureId[] }): Access => ({ runs: creatures });

export const planFeature = {
  commands: {
    plan: {
      access,
      decide(tx, order) {
        const fighters = planners(tx, order.round, order.creatures);
        setPlans(tx, fighters, ({ creature }) =>
          planFrom(tx, creature, order, fighters.length > 1),
        );
      },
    },
    repeat: {
      access,
      decide(tx, { round, creatures }) {
        setPlans(tx, planners(tx, round, creatures), (fighter) => planAgain(tx, fighter));
      },
    },
    unplan: {
      access,
      decide(tx, { round, creatures }) {
        setPlans(tx, planners(tx, round, creatures), () => null);
      },
    },
  },
} satisfies Feature;
