import type { EventOf } from '../../kernel/events.ts';
import type { Transaction } from '../../kernel/transaction.ts';

/** After an undo, what a group sees is no part of any action. */
export function record<Table extends object>(
  tx: Transaction,
  table: Table,
  event: EventOf<Table>,
): void {
  if (tx.reversing) tx.emitUnrecorded(table, event);
  else tx.emit(table, event);
}
