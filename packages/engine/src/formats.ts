import { freeze } from 'immer';
import type { TableEvent } from './events.ts';
import type { TableState } from './state.ts';

/** The version of events and snapshots. Raise it with an upgrade in `readEvents`. */
export const FORMAT = 1;

/** Stored events as this version knows them. Rows are upgraded here and never rewritten. */
export function readEvents(format: number, events: unknown[]): TableEvent[] {
  if (format !== FORMAT) {
    throw new Error(
      `it was saved in format ${format}, and this version of Dodeca reads format ${FORMAT}`,
    );
  }
  // Frozen, so that folding copies what it changes and immer need not walk the rest again.
  return freeze(events, true) as TableEvent[];
}

/** Null for a snapshot of another format, which the log can always stand in for. */
export const readSnapshot = (format: number, state: unknown): TableState | null =>
  format === FORMAT ? (freeze(state, true) as TableState) : null;
