import { sameJson } from '@dodeca/protocol';
import { gameOf } from '../../kernel/focus.ts';
import { groupWaitingOn, PARTY } from '../../kernel/groups.ts';
import type { Question, Reply } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { playerOf } from '../../table/seats/control.ts';
import { resumeRoundEnd } from '../fight/rounds.ts';
import { resumeTie } from '../fight/tie.ts';
import { resumeTurn } from '../fight/turn.ts';
import { forfeitPassedTurns } from '../fight/waking.ts';
import { record } from '../fog/record.ts';
import { ruleEvents } from '../rules/events.ts';
import { playOf } from '../rules/play.ts';
import { procedureEvents } from './events.ts';
import { isAbout, mootActions, questionFor, questionsOf } from './questions.ts';

export function resumeTop(tx: Transaction, reply: Reply | null): void {
  const frame = tx.frames.pop();
  if (frame?.kind === 'turn') resumeTurn(tx, frame, reply);
  else if (frame?.kind === 'tie') resumeTie(tx, reply);
  else if (frame?.kind === 'round-end') resumeRoundEnd(tx, frame.round);
  else if (frame?.kind === 'missed') tx.rules.missed.lift(playOf(tx), frame.id, frame.creature);
  else if (frame) tx.rules.resume(playOf(tx), frame.frame, reply);
}

function upkeep(tx: Transaction): void {
  const { game, before } = tx;
  const changed = game.creatures !== before.creatures || game.world !== before.world;
  if (!changed) return;
  for (const event of tx.rules.renewals?.(game) ?? [])
    record(tx, ruleEvents, { type: 'ruled', event });
  if (tx.reversing) return;
  tx.rules.upkeep?.(playOf(tx));
  forfeitPassedTurns(tx);
}

/** Runs the action under way until it is done or has to ask. */
function runOn(tx: Transaction): void {
  while (tx.frames.length > 0 && questionsOf(tx.rules, tx.game, tx.frames).length === 0) {
    resumeTop(tx, null);
  }
  upkeep(tx);
  const { action, frames } = tx;
  if (sameJson(frames, tx.stackOf(action))) return;
  if (frames.length > 0)
    tx.emit(procedureEvents, { type: 'procedure-paused', action, frames: [...frames] });
  else tx.emit(procedureEvents, { type: 'procedure-ended', action });
}

/** Only a player's reaction is timed, and not one that an undo has brought back. */
function deadline({ state, env, reversing }: Transaction, question: Question): number | null {
  const { seats, reactionSeconds } = state.room;
  const asked = state.game.creatures[question.creature];
  const timed = question.habit && !reversing && asked && playerOf(seats, asked);
  return timed && reactionSeconds > 0 ? env.now() + reactionSeconds * 1000 : null;
}

function matchPrompts(tx: Transaction): void {
  const { rules, state } = tx;
  for (const [id, prompt] of Object.entries(state.pending.prompts)) {
    const game = gameOf(rules, state.game, groupWaitingOn(state.game, prompt.action) ?? PARTY);
    if (!questionFor(rules, game, prompt)) tx.emit(procedureEvents, { type: 'prompt-closed', id });
  }
  const open = Object.values(tx.pending.prompts);
  for (const action of Object.keys(tx.game.procedures).sort()) {
    for (const question of questionsOf(rules, tx.game, tx.game.procedures[action])) {
      if (open.some((prompt) => prompt.action === action && isAbout(prompt, question))) continue;
      const { creature, topic } = question;
      const prompt = { action, creature, topic, dueAt: deadline(tx, question), timedOut: false };
      tx.emit(procedureEvents, { type: 'prompt-opened', id: tx.env.id(), prompt });
    }
  }
}

function resumeMoot(tx: Transaction): void {
  for (let [moot] = mootActions(tx.rules, tx.game); moot; [moot] = mootActions(tx.rules, tx.game)) {
    tx.carryOn(moot);
    runOn(tx);
  }
  matchPrompts(tx);
}

/**
 * Follows every command. Any of them can make a waiting question moot, by removing a creature, say,
 * so each procedure goes on as far as it can and the prompts are brought in line.
 */
export function settle(tx: Transaction): void {
  runOn(tx);
  resumeMoot(tx);
}

/** The same for a group that has no action under way, which another's play may have touched. */
export function settleIdle(tx: Transaction): void {
  upkeep(tx);
  resumeMoot(tx);
}
