import { type ActionId, type CreatureId, undoneActions } from '@dodeca/protocol';
import type { Counted } from './ledgers.ts';
import type { Note } from './recap.ts';
import type { Seen } from './summary.ts';

interface Moment {
  position: number;
  at: number;
  label: string;
  action: ActionId | null;
  entries: number;
}

/** A table's past as one audience saw it. */
export class AudienceIndex {
  readonly moments: Moment[] = [];
  readonly notes: Note[] = [];
  readonly counts = new Map<CreatureId, Counted[]>();
  readonly #reversals: (NonNullable<Seen['reversals']>[number] & { position: number })[] = [];

  add(position: number, at: number, action: ActionId | null, seen: Seen): void {
    const { label, entries = 0, reversals = [], facts = [], counts = [] } = seen;
    const moment = this.moments.push({ position, at, label, action, entries }) - 1;
    for (const reversal of reversals) this.#reversals.push({ position, ...reversal });
    for (const fact of facts) this.notes.push({ position, moment, action, ...fact });
    for (const count of counts) {
      const own = this.counts.get(count.creature) ?? [];
      own.push({ moment, label, ...count });
      this.counts.set(count.creature, own);
    }
  }

  /** The actions that this audience had been told were undone. The GM is told of all. */
  undoneAt(upTo: number): Set<ActionId> {
    return undoneActions(this.#reversals.filter(({ position }) => position <= upTo));
  }

  /** How many moments there are up to a position. */
  lengthAt(position: number): number {
    return this.moments.findLastIndex((moment) => moment.position <= position) + 1;
  }
}
