import type { EventOf } from '../../kernel/events.ts';
import type { Transaction } from '../../kernel/transaction.ts';

/** What follows from an undo, such as what a group then sees, is no part of any action. */
export function record<Table extends object>(
  tx: Transaction,
  table: Table,
  event: EventOf<Table>,
): void {
  if (tx.reversing) tx.emitUnrecorded(table, event);
  else tx.emit(table, event);
}
