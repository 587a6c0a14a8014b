import type { CreatureId, SeatId } from '@dodeca/protocol';
import { freeze } from 'immer';
import { amend, copyOf, type EventTable } from '../kernel/events.ts';
import type { Creature, Game, Scene } from '../kernel/state.ts';
import { plain } from '../kernel/steps/events.ts';
import type { UndoStep } from '../kernel/steps/step.ts';

/** Of its creatures and scenes, only those that differ, with null for one that is gone. */
type Restated = Omit<Game, 'creatures' | 'scenes'> & {
  creatures: Record<CreatureId, Creature | null>;
  scenes: Record<string, Scene | null>;
};

type HistoryEvent =
  /** Something has come of these players' moves and plans so far. */
  | { type: 'take-backs-ended'; seats: SeatId[] }
  /** An upgrade's last resort, for an undo whose result it can give no other way. */
  | ({ type: 'game-restated' } & Restated);

export const historyEvents: EventTable<HistoryEvent> = {
  'game-restated': {
    evolve({ game }, { type: _, creatures, scenes, ...rest }) {
      Object.assign(game, copyOf(rest));
      amend(game.creatures, creatures);
      amend(game.scenes, scenes);
    },
  },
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
