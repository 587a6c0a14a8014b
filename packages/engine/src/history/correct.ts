import {
  type Command,
  type CommandOf,
  type CreatureId,
  type MissedModifier,
  sameJson,
} from '@dodeca/protocol';
import { idsOf } from '../game/creatures/commands.ts';
import { fightEvents } from '../game/fight/events.ts';
import { optionsFor } from '../game/fight/options.ts';
import { canStillAct, fighterOf } from '../game/fight/order.ts';
import { checkedTargets } from '../game/fight/planning.ts';
import { targetsNow } from '../game/fight/targets.ts';
import { beginTurn } from '../game/fight/turn.ts';
import { playOf } from '../game/rules/play.ts';
import type { Throw } from '../kernel/dice/throw.ts';
import { type Feature, gmOnly } from '../kernel/feature.ts';
import { refuse } from '../kernel/refusal.ts';
import { concerns } from '../kernel/steps/step.ts';
import { Transaction } from '../kernel/transaction.ts';
import { correctable } from './correctable.ts';
import { undoAction } from './undoing.ts';

/** A new target rolls the faces of the one that it stands in for, or aiming elsewhere would be a reroll. */
function handedOn(faces: Throw[], was: CreatureId[], now: CreatureId[]): Throw[] {
  const [gone, come] = [
    was.filter((id) => !now.includes(id)),
    now.filter((id) => !was.includes(id)),
  ];
  return faces.map((each) => {
    const heir =
      (each.for === 'defence' || each.for === 'save' || each.for === 'check') &&
      come[gone.indexOf(each.by ?? '')];
    return heir ? { by: heir, for: each.for, dice: each.dice } : each;
  });
}

function playTurnAgain(tx: Transaction, creature: CreatureId, wanted: CreatureId[]): void {
  const { rules, game } = tx;
  const fighter = fighterOf(rules, game, creature);
  if (!game.fight || !fighter?.plan || !canStillAct(fighter))
    refuse('That turn can no longer be played.');
  const { creature: actor, plan } = fighter;
  const option = optionsFor(rules, game, actor).find(({ id }) => id === plan.action);
  if (
    option?.takes === 'target' &&
    !sameJson(idsOf(targetsNow(rules, game, actor, plan)), wanted)
  ) {
    const targets = idsOf(checkedTargets(tx, actor, option, wanted));
    tx.emit(fightEvents, {
      type: 'planned',
      creature,
      plan: { ...plan, aim: null, targets, evenIfDown: targets },
    });
  }
  beginTurn(tx, game.fight, fighter);
}

function aimed(command: Command, targets: CreatureId[]): Command {
  if (targets.length === 0) return command;
  if (command.type === 'do') return { ...command, targets };
  if (command.type !== 'allow' || command.command.type !== 'do') return command;
  return { type: 'allow', command: { ...command.command, targets } };
}

function impose(tx: Transaction, modifiers: MissedModifier[]): void {
  const { occasions } = tx.rules.missed;
  modifiers.forEach((modifier, index) => {
    if (!Object.hasOwn(occasions, modifier.on)) {
      refuse(`A modifier bears on one of: ${Object.keys(occasions).join(', ')}.`, 'malformed');
    }
    const id = `missed-${index}`;
    const creature = tx.creature(modifier.creature).id;
    tx.rules.missed.impose(playOf(tx), id, modifier);
    tx.frames.push({ kind: 'missed', creature, id });
  });
}

/** An undo and a new resolution, in one commit. */
function correct(
  tx: Transaction,
  { action, targets: wanted, modifiers }: CommandOf<'correct'>,
): void {
  const latest = correctable(tx.state.history.done.filter((step) => concerns(step, tx.group)));
  if (latest?.action !== action)
    refuse('Only the latest action can be corrected. Undo or rewind an earlier one.');
  const { cause, faces } = latest;
  if (wanted && cause.targets.length === 0) refuse('That action has no target.');
  const targets = wanted ?? cause.targets;
  if (sameJson([targets, modifiers], [cause.targets, latest.modifiers]))
    refuse('That would change nothing.');

  undoAction(tx, action, 'The GM corrects');
  tx.beginCorrection({ kept: handedOn(faces, cause.targets, targets), modifiers });
  impose(tx, modifiers);
  const { command, actor } = cause;
  if (command) tx.engine.decide(tx, aimed(command, targets));
  else if (actor) playTurnAgain(tx, actor, targets);
}

export const correctionFeature = {
  commands: {
    correct: gmOnly(correct),
  },
} satisfies Feature;
