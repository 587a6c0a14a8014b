import { clockEvents, onHero, tellRest, type ClockEvent } from '@dodeca/adventuring';
import type { CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import type { PoolRoll } from '../rolls/pool-roll.ts';
import { ROUND } from './clock.ts';

interface Rested {
  type: 'rested';
  creature: CreatureId;
  roll: PoolRoll;
  /** HP before and after. */
  from: number;
  to: number;
  /** Such as "4 Magic Points". */
  regained: string[];
}

export type TimeEvent = ClockEvent | Rested;

export const timeEvents: EventTable<TimeEvent> = {
  ...clockEvents(ROUND),
  rested: {
    evolve: onHero((hero, { to }) => Object.assign(hero, { hp: to, mpSpent: 0, castsUsed: 0 })),
    tell(event, lens) {
      const { faces } = event.roll;
      const told = tellRest(event, event.regained, lens);
      const dice = faces.length > 0 ? [` (HD rolled ${faces.join(', ')})`] : [];
      return told && { ...told, line: [...told.line, ...dice] };
    },
  },
};
