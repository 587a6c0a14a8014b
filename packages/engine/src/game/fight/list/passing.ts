import type { CreatureId } from '@dodeca/protocol';
import type { Fight } from '../../../kernel/fight.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { Transaction } from '../../../kernel/transaction.ts';
import { idsOf } from '../../creatures/commands.ts';
import { playOf } from '../../rules/play.ts';
import { beginRound } from '../rounds.ts';
import { listEvents } from './events.ts';
import { rowsOf, turnsDue } from './rows.ts';

function endTurn(tx: Transaction, ids: CreatureId[] = []): void {
  const [{ turns }, present] = [tx.rules, ids.filter((id) => id in tx.game.creatures)];
  if (turns.by === 'list' && present.length > 0) turns.endTurn?.(playOf(tx), present);
}

/**
 * A hidden turn changes nothing for players: the open turn before it ends only with the next open one,
 * and so does the round, even where the hidden creature is the first of the next.
 */
export function passTurn(tx: Transaction, fight: Fight): void {
  const due = turnsDue(tx.rules, fight, rowsOf(tx.game));
  const [{ row, round, secret } = refuse('Nobody is left to take a turn.')] = due;
  endTurn(tx, fight.cursor.secret?.row);
  if (!secret) endTurn(tx, fight.cursor.open.row);
  if (round > fight.round && (!secret || due.every((each) => each.secret))) {
    tx.rules.endRound?.(playOf(tx));
    beginRound(tx, round);
  }
  tx.emit(listEvents, { type: 'turn-came', creatures: idsOf(row.creatures), round, secret });
}
