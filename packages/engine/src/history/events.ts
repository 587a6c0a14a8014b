import type { SeatId } from '@dodeca/protocol';
import { freeze } from 'immer';
import type { EventTable } from '../kernel/events.ts';
import { plain } from '../kernel/steps/events.ts';
import type { UndoStep } from '../kernel/steps/step.ts';

/** Something has come of these players' moves and plans so far. */
type HistoryEvent = { type: 'take-backs-ended'; seats: SeatId[] };

export const historyEvents: EventTable<HistoryEvent> = {
  'take-backs-ended': {
    evolve({ history }, { seats }) {
      const steps = plain(history.done).map((step): UndoStep => {
        if (!step.harmless || !seats.includes(step.by ?? '')) return step;
        const { harmless: _, ...binding } = step;
        return binding;
      });
      history.done = freeze(steps);
    },
  },
};
