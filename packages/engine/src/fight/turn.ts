import type { ActionOption, PromptOption } from '@dodeca/protocol';
import type { TurnFrame } from '../procedures/state.ts';
import type { Question, Reply, RuleSet } from '../rule-set.ts';
import { distance } from '../scenes/scene.ts';
import type { Creature, Game } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { isReadable } from '../views/sight.ts';
import { canStillAct, fighterOf } from './order.ts';
import type { Plan } from './state.ts';
import { barTo, enemiesOf, targetsNow } from './targets.ts';

const HOLD = 'hold';

interface Standing {
  actor: Creature;
  plan: Plan;
  option: ActionOption | undefined;
}

/** Null when, while the table waited, the creature fell, left or planned for another phase. */
function stillDue(rules: RuleSet, game: Game, frame: TurnFrame): Standing | null {
  const fighter = fighterOf(rules, game, frame.creature);
  if (!fighter || !canStillAct(fighter) || fighter.plan?.phase !== frame.phase) return null;
  const { creature: actor, plan } = fighter;
  return { actor, plan, option: rules.options(actor).find(({ id }) => id === plan.action) };
}

/** Asks for another target when the planned one has fallen or gone. */
export function turnQuestions(rules: RuleSet, game: Game, frame: TurnFrame): Question[] {
  const due = stillDue(rules, game, frame);
  if (due?.option?.takes !== 'target' || due.option.barred !== null) return [];
  const { actor, plan } = due;
  if (targetsNow(rules, game, actor, plan).length > 0) return [];
  const enemies = enemiesOf(rules, game, actor);
  if (!enemies[0]) return [];

  const choice = (target: Creature): PromptOption => {
    const cells = distance(game, actor.id, target.id);
    const { word } = rules.health(target.sheet, isReadable(target, 'party'));
    const detail =
      cells === null ? word : `${word}, ${cells} ${cells === 1 ? 'cell' : 'cells'} away`;
    return { id: target.id, label: target.name, detail, creature: target.id };
  };
  const fallen = plan.targets
    .flatMap((id) => game.creatures[id] ?? [])
    .filter((target) => !barTo(rules, game, actor, target));
  return [
    {
      topic: 'target',
      creature: actor.id,
      title: 'Another target?',
      text: `${fallen[0] ? `${fallen[0].name} is down` : 'The target is gone'}, and ${actor.name} has yet to use ${plan.name}.`,
      options: [
        ...enemies.map(choice),
        ...fallen.map((target) => ({
          ...choice(target),
          label: `Finish off ${target.name}`,
          detail: 'Strike the fallen',
        })),
        { id: HOLD, label: 'Hold back', detail: 'Do nothing this round', creature: null },
      ],
      fallback: enemies[0].id,
    },
  ];
}

export function resumeTurn(tx: Transaction, frame: TurnFrame, reply: Reply | null): void {
  const due = stillDue(tx.rules, tx.game, frame);
  if (!due) return;
  const { actor, option } = due;
  const lose = (reason: string): void => tx.emit({ type: 'turn-lost', creature: actor.id, reason });
  if (reply?.option === HOLD) return lose('held back');
  if (!option) return lose(`no ${due.plan.name} to use`);
  if (option.barred !== null)
    return lose(option.barred.replace(/^./, (first) => first.toLowerCase()));

  let { plan } = due;
  if (reply) {
    plan = { ...plan, targets: [reply.option], finishing: true };
    tx.emit({ type: 'planned', creature: actor.id, plan });
  }
  const targets = targetsNow(tx.rules, tx.game, actor, plan);
  if (option.takes === 'target' && targets.length === 0) return lose('no enemy is left standing');
  tx.emit({ type: 'turn-taken', creature: actor.id, targets: targets.map(({ id }) => id) });
  tx.rules.act(tx, { actor, action: plan.action, targets, words: plan.words });
}
