import { sameJson } from '@dodeca/protocol';
import { resumeTurn } from '../fight/turn.ts';
import type { Reply } from '../rule-set.ts';
import type { Transaction } from '../transaction.ts';
import { questionFor, questionsOf } from './questions.ts';

export function resumeTop(tx: Transaction, reply: Reply | null): void {
  const frame = tx.frames.pop();
  if (frame?.kind === 'turn') resumeTurn(tx, frame, reply);
  else if (frame) tx.rules.resume(tx, frame.frame, reply);
}

/** Runs the action under way until it is done or has to ask. */
function runOn(tx: Transaction): void {
  while (tx.frames.length > 0 && questionsOf(tx.rules, tx.game, tx.frames).length === 0) {
    resumeTop(tx, null);
  }
  const { action, frames } = tx;
  if (sameJson(frames, tx.game.procedures[action] ?? [])) return;
  if (frames.length > 0) tx.emit({ type: 'procedure-paused', action, frames: [...frames] });
  else tx.emit({ type: 'procedure-ended', action });
}

const waitingActions = (tx: Transaction): string[] => Object.keys(tx.game.procedures).sort();

function matchPrompts(tx: Transaction): void {
  for (const [id, prompt] of Object.entries(tx.state.pace.prompts)) {
    if (!questionFor(tx.rules, tx.game, prompt)) tx.emit({ type: 'prompt-closed', id });
  }
  const open = Object.values(tx.state.pace.prompts);
  for (const action of waitingActions(tx)) {
    for (const { creature, topic } of questionsOf(tx.rules, tx.game, tx.game.procedures[action])) {
      const prompt = { action, creature, topic };
      if (open.some((other) => sameJson(other, prompt))) continue;
      tx.emit({ type: 'prompt-opened', id: tx.chance.id(), prompt });
    }
  }
}

/**
 * Follows every command. Any of them can make a waiting question moot, by removing a creature, say,
 * so each procedure goes on as far as it can and the prompts are brought in line.
 */
export function settle(tx: Transaction): void {
  runOn(tx);
  for (;;) {
    const moot = waitingActions(tx).find(
      (action) => questionsOf(tx.rules, tx.game, tx.game.procedures[action]).length === 0,
    );
    if (moot === undefined) break;
    tx.takeUp(moot);
    runOn(tx);
  }
  matchPrompts(tx);
}
