import { type ActionId, type CreatureId, undoneActions } from '@dodeca/protocol';
import type { Counted } from './ledgers.ts';
import type { Note } from './recap.ts';
import type { Seen } from './summary.ts';

interface Moment {
  position: number;
  at: number;
  action: ActionId | null;
  seen: Seen;
}

/** A table's past as one audience saw it. Each question names the last position that counts. */
export class AudienceIndex {
  readonly moments: Moment[];

  constructor(moments: Moment[] = []) {
    this.moments = [...moments];
  }

  /** How many moments there are. */
  lengthAt(upTo: number): number {
    return this.moments.findLastIndex(({ position }) => position <= upTo) + 1;
  }

  /** The actions that this audience had been told were undone. The GM is told of all. */
  undoneAt(upTo: number): Set<ActionId> {
    return undoneActions(this.#gather(upTo, ({ seen }) => seen.reversals));
  }

  notesAt(upTo: number, undone: Set<ActionId>): Note[] {
    return this.#gather(upTo, ({ position, action, seen }, moment) =>
      seen.facts && !undone.has(action ?? '')
        ? seen.facts.map((fact) => ({ position, moment, fact }))
        : undefined,
    );
  }

  countsAt(upTo: number, id: CreatureId): Counted[] {
    return this.#gather(upTo, ({ seen: { counts, label } }, moment) =>
      counts
        ?.filter(({ creature }) => creature === id)
        .map((count) => ({ moment, label, ...count })),
    );
  }

  #gather<Item>(upTo: number, pick: (moment: Moment, index: number) => Item[] | undefined): Item[] {
    const all: Item[] = [];
    this.moments.forEach((moment, index) => {
      const items = moment.position <= upTo && pick(moment, index);
      if (items) all.push(...items);
    });
    return all;
  }
}
