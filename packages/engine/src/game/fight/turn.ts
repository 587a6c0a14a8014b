import { lengthInWords } from '@dodeca/maps';
import {
  type ActionOption,
  type CreatureId,
  inWords,
  isOnSameSide,
  type PromptOption,
} from '@dodeca/protocol';
import { isKnown, isReadable } from '../../kernel/audiences.ts';
import type { Fight, Plan } from '../../kernel/fight.ts';
import type { TurnFrame } from '../../kernel/frames.ts';
import { plannedTurns, type Question, type Reply, type RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { provoke } from '../people/sides.ts';
import { playOf } from '../rules/play.ts';
import { distance, sceneOf } from '../scenes/scene.ts';
import { fightEvents } from './events.ts';
import { canStillAct, type Fighter, fighterOf, phaseIndex } from './order.ts';
import { tellOfSpill } from './spill.ts';
import { aimAtNearest, ALL_AT_NEAREST, strandedWith } from './stranded.ts';
import { barTo, enemiesOf, opponentsOf, targetsNow, targetsOffered } from './targets.ts';

export const HOLD = 'hold';

interface DueTurn {
  actor: Creature;
  plan: Plan;
  option: ActionOption | undefined;
}

/** Null when, while the table waited, the creature fell, left or planned for another phase. */
function stillDue(rules: RuleSet, game: Game, frame: TurnFrame): DueTurn | null {
  const fighter = fighterOf(rules, game, frame.creature);
  if (!fighter || !canStillAct(fighter) || fighter.plan?.phase !== frame.phase) return null;
  const { creature: actor, plan } = fighter;
  return {
    actor,
    plan,
    option: plannedTurns(rules)
      .options(actor, game.world)
      .find(({ id }) => id === plan.action),
  };
}

/** Those whom the action could go to besides the targets that it has left, the likeliest first. */
function substitutes(
  rules: RuleSet,
  game: Game,
  actor: Creature,
  option: ActionOption,
  left: Creature[],
): Creature[] {
  const filter = plannedTurns(rules).suits?.(actor, option.id, game.world);
  const unfit = (target: Creature): number => Number(filter?.fits(target) === false);
  const all = option.friendly
    ? targetsOffered(rules, game, actor, (other) => isOnSameSide(other, actor))
    : enemiesOf(rules, game, actor);
  return all.filter((each) => !left.includes(each)).sort((a, b) => unfit(a) - unfit(b));
}

/** A target as an answer to a question. */
function targetChoice(rules: RuleSet, game: Game, actor: Creature, target: Creature): PromptOption {
  const cells = distance(game, actor.id, target.id);
  const { word } = rules.health(target.sheet, isReadable(target, 'party'));
  const detail =
    cells === null ? word : `${word}, ${lengthInWords(sceneOf(game).layout, cells)} away`;
  return { id: target.id, label: target.name, detail, creature: target.id };
}

/** Asks for another target for each planned one that has fallen or gone. */
export function turnQuestions(rules: RuleSet, game: Game, frame: TurnFrame): Question[] {
  const due = stillDue(rules, game, frame);
  if (due?.option?.takes !== 'target') return [];
  const { actor, plan, option } = due;
  if (option.barred !== null && !plan.allowed) return [];
  const left = targetsNow(rules, game, actor, plan);
  const makesDo = option.inTurn ?? plan.area ?? plan.aim;
  if (left.length > 0 && (left.length >= plan.targets.length || makesDo)) return [];
  const others = substitutes(rules, game, actor, option, left);
  if (!others[0]) return [];

  const choice = (target: Creature): PromptOption => targetChoice(rules, game, actor, target);
  const fallen = plan.targets
    .flatMap((id) => game.creatures[id] ?? [])
    .filter((target) => !left.includes(target) && !barTo(rules, game, actor, target));
  const none =
    left.length > 0
      ? { label: 'Nobody else', detail: `Only ${inWords(left.map(({ name }) => name))}` }
      : { label: 'Hold back', detail: 'Do nothing this round' };
  const stranded = strandedWith(rules, game, actor).length;
  const forAll = {
    id: ALL_AT_NEAREST,
    label: `Nearest, for all ${stranded}`,
    detail: 'Every monster with no target',
    creature: null,
  };
  return [
    {
      topic: 'target',
      creature: actor.id,
      title: 'Another target?',
      text: `${fallen[0] ? `${fallen[0].name} is down` : `${plan.targets.length > 1 ? 'A' : 'The'} target is gone`}, and ${actor.name} has yet to use ${plan.name}.`,
      options: [
        ...others.map(choice),
        ...(stranded > 1 ? [forAll] : []),
        ...fallen.map((target) => ({
          ...choice(target),
          label: `Finish off ${target.name}`,
          detail: 'Strike the fallen',
        })),
        { id: HOLD, ...none, creature: null },
      ],
      fallback: others[0].id,
    },
  ];
}

/** The chosen creature takes the place of one target that is lost. */
function retarget(tx: Transaction, { actor, plan }: DueTurn, chosen: CreatureId): void {
  const left = targetsNow(tx.rules, tx.game, actor, plan).map(({ id }) => id);
  const lost = plan.targets.filter((id) => !left.includes(id));
  const place = plan.targets.indexOf(lost.includes(chosen) ? chosen : (lost[0] ?? ''));
  const targets = place < 0 ? [chosen] : plan.targets.with(place, chosen);
  const evenIfDown = [...plan.evenIfDown.filter((id) => left.includes(id)), chosen];
  tx.emit(fightEvents, {
    type: 'planned',
    creature: actor.id,
    plan: { ...plan, targets, evenIfDown },
  });
}

/** Carries the turn out, or gives the reason why it is lost. */
function takeTurn(tx: Transaction, { actor, option, plan }: DueTurn, held: boolean): string | null {
  if (!option) return `no ${plan.name} to use`;
  if (option.barred !== null && !plan.allowed) {
    return option.barred.replace(/^./, (first) => first.toLowerCase());
  }
  const targets = targetsNow(tx.rules, tx.game, actor, plan);
  if (option.takes === 'target' && targets.length === 0) {
    if (held) return 'held back';
    const lurking = opponentsOf(tx.rules, tx.game, actor).length > 0;
    return lurking ? 'it has noticed no enemy' : 'no enemy is left standing';
  }
  tx.cause = { actor: actor.id, targets: targets.map(({ id }) => id) };
  tx.emit(fightEvents, { type: 'turn-taken', creature: actor.id, targets: tx.cause.targets });
  tellOfSpill(tx, { actor, action: plan.action, targets, timing: null }, option, plan);
  tx.rules.act?.(playOf(tx), {
    actor,
    action: plan.action,
    targets: provoke(tx, actor, option, targets),
    words: plan.words,
    timing: null,
  });
  return null;
}

export function resumeTurn(tx: Transaction, frame: TurnFrame, reply: Reply | null): void {
  const due = stillDue(tx.rules, tx.game, frame);
  if (due && reply && reply.option !== HOLD) {
    if (reply.option === ALL_AT_NEAREST) aimAtNearest(tx, due.actor);
    else retarget(tx, due, reply.option);
    tx.frames.push(frame);
    return;
  }
  const reason = due && takeTurn(tx, due, reply !== null);
  if (reason) tx.emit(fightEvents, { type: 'turn-lost', creature: frame.creature, reason });
}

export function beginTurn(tx: Transaction, fight: Fight, { creature, plan }: Fighter): void {
  if (!plan?.phase) return;
  // A turn that was undone is played late, without taking the round back to its phase.
  const now = fight.cursor.open.phase;
  const phase = phaseIndex(fight, plan.phase) > phaseIndex(fight, now) ? plan.phase : now;
  const secret = !isKnown(creature, 'party');
  tx.source = { turn: creature.id };
  tx.emit(fightEvents, { type: 'turn-began', creature: creature.id, phase, secret });
  tx.frames.push({ kind: 'turn', creature: creature.id, phase: plan.phase });
}
