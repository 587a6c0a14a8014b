import type { Fight } from '../../kernel/fight.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { playOf } from '../rules/play.ts';
import { fightEvents } from './events.ts';

export function beginRound(tx: Transaction, round: number): void {
  tx.emit(fightEvents, { type: 'round-began', round });
  const { turns } = tx.rules;
  if (turns.by === 'plans')
    tx.emit(fightEvents, { type: 'phases-set', phases: turns.beginRound(playOf(tx)) });
}

export function endRound(tx: Transaction, { round }: Fight): void {
  tx.frames.push({ kind: 'round-end', round });
  tx.rules.endRound?.(playOf(tx));
}

/** While End waited for an answer, the fight may have ended, or been taken into another. */
export function resumeRoundEnd(tx: Transaction, round: number): void {
  if (tx.game.fight?.round === round) beginRound(tx, round + 1);
}
