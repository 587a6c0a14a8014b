import { isBranch, sameJson, valueAt } from '@dodeca/protocol';
import { freeze } from 'immer';
import type { TableEvent } from '../assembly/features.ts';
import type { TableState } from '../kernel/state.ts';
import { fromFirstRelease } from './first-release.ts';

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
export function readSnapshot(format: number, stored: unknown): TableState | null {
  if (format !== FORMAT || !isBranch(valueAt(stored, ['game', 'creatures']))) return null;
  const [state, sheets] = [fromFirstRelease(stored), new Map<string, unknown>()];
  // A horde shares one sheet in memory.
  for (const creature of Object.values(state.game.creatures)) {
    if (!sameJson(sheets.get(creature.kind), creature.sheet))
      sheets.set(creature.kind, creature.sheet);
    creature.sheet = sheets.get(creature.kind);
  }
  return freeze(state, true);
}
