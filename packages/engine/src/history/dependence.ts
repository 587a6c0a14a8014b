// A later step can rest on an earlier one without writing to the same place, as a spell does on the
// Rank that allowed it. No rule has to declare that: the step is tried again with its own dice, once
// with the earlier one and once without, and rests on it if it is refused or comes out otherwise.

import { seededDice } from '@dodeca/dice';
import type { Point } from '@dodeca/maps';
import { applyPatches, diff, type Patch, sameJson, valueAt } from '@dodeca/protocol';
import { fightEvents } from '../game/fight/events.ts';
import { canStillAct, fighterOf } from '../game/fight/order.ts';
import { beginTurn } from '../game/fight/turn.ts';
import { questionsOf } from '../game/prompts/questions.ts';
import { resumeTop, settle } from '../game/prompts/run.ts';
import { PARTY } from '../kernel/groups.ts';
import { refuse, unlessRefused } from '../kernel/refusal.ts';
import type { Reply } from '../kernel/rule-set.ts';
import type { Creature, Game } from '../kernel/state.ts';
import { isCursor } from '../kernel/steps/cursor.ts';
import { placeOf } from '../kernel/steps/paths.ts';
import { NO_HISTORY, type Source, sourceIn, type UndoStep } from '../kernel/steps/step.ts';
import { Transaction } from '../kernel/transaction.ts';
import { byProductsIn } from './fog.ts';

/** The turn keeps the targets that it had, whoever would now be nearest. */
function takeTurn(tx: Transaction, creature: string, targets: string[] | undefined): void {
  const fighter = fighterOf(tx.rules, tx.game, creature);
  const { fight } = tx.game;
  if (!fight || !fighter?.plan || !canStillAct(fighter)) refuse('It has no turn.');
  if (targets) {
    const plan = { ...fighter.plan, aim: null, targets, evenIfDown: targets };
    tx.emit(fightEvents, { type: 'planned', creature, plan });
  }
  beginTurn(tx, fight, fighter);
}

function answer(tx: Transaction, { action }: UndoStep, reply: Reply): void {
  tx.carryOn(action);
  const isOffered = questionsOf(tx.rules, tx.game, tx.frames).some(
    ({ creature, options }) =>
      creature === reply.creature && options.some(({ id }) => id === reply.option),
  );
  if (!isOffered) refuse('That is not one of the choices.');
  resumeTop(tx, reply);
}

/** Where a newcomer stands, and its colour and number, depend on everyone else and matter to no rule. */
function essentials(patch: Patch): Patch[] {
  const [path, [whole, value]] = [placeOf(patch), patch];
  if (path[0] === 'scenes' || path[1] === 'combatants' || isCursor(patch)) return [];
  const isWhole = path[0] === 'creatures' && path.length === 2;
  return [[whole, isWhole ? (value as Creature | undefined)?.sheet : value]];
}

/** All that counts of what the step would do in this game, or null if it would be refused. */
function outcome(from: Transaction, game: Game, step: UndoStep, source: Source): unknown {
  const { rules, state } = from;
  let ids = 0;
  const id = (): string => `tried-${ids++}`;
  const sender = 'sender' in source ? (state.room.seats[source.sender ?? ''] ?? null) : null;
  const tx = new Transaction(from.engine, rules, { ...state, game, history: NO_HISTORY }, sender, {
    dice: seededDice(1),
    id,
    secret: id,
    now: () => 0,
  });
  tx.turnTo(step.groups?.[0] ?? PARTY);
  tx.dice.kept = [...(step.throws ?? [])];

  const refusal = unlessRefused(() => {
    if ('command' in source) tx.engine.decide(tx, source.command);
    else if ('turn' in source) takeTurn(tx, source.turn, step.cause?.targets);
    else answer(tx, step, source.reply);
    settle(tx);
    return null;
  });
  if (refusal) return null;
  const totals = tx.tellings
    .heardBy('gm')
    .map(({ card }) => [card?.rolls.map(({ total }) => total), card?.damage?.total]);
  return [diff(game, tx.state.game).flatMap(essentials), tx.dice.thrown, totals];
}

/** A player's walk is the commonest step, so it stores no source: its patches say as much. */
function walkOf({ by, inverse }: UndoStep, after: Game): Source | undefined {
  const moves = inverse.flatMap(([path]) =>
    path[2] === 'tokens' && path[3] ? { creature: path[3], to: valueAt(after, path) as Point } : [],
  );
  return by && moves.length > 0
    ? { command: { type: 'move-group', moves }, sender: by }
    : undefined;
}

/** Whether the step would go otherwise in the one game than in the other. */
export function differs(
  tx: Transaction,
  step: UndoStep,
  games: [Game, Game],
  source = sourceIn(step),
): boolean {
  if (!source) return false;
  const [one, other] = games.map((game) => outcome(tx, game, step, source));
  return !sameJson(one, other);
}

/**
 * The latest of `steps`, which end the history, that rests on one of `undone`. None of the others
 * may have written where those did.
 */
export function dependant(
  tx: Transaction,
  steps: UndoStep[],
  undone: (step: UndoStep) => boolean,
): UndoStep | undefined {
  let { game } = tx.state;
  for (const [index, step] of [...steps.entries()].reverse()) {
    const source = sourceIn(step) ?? walkOf(step, game);
    game = applyPatches(game, step.inverse);
    if (undone(step) || !source) continue;
    const without = steps
      .slice(0, index)
      .filter(undone)
      .reduceRight((then, { inverse }) => {
        const isByProduct = byProductsIn(inverse);
        return applyPatches(
          then,
          inverse.filter((patch) => !isCursor(patch) && !isByProduct(patch)),
        );
      }, game);
    if (differs(tx, step, [game, without], source)) return step;
  }
  return undefined;
}
