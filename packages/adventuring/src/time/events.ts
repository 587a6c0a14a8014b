import type { EventTable } from '../assembly/event-table.ts';

export interface TimePassed {
  type: 'time-passed';
  clock: number;
}

export const clockEvents: EventTable<TimePassed, unknown, { clock: number }> = {
  'time-passed': { evolve: ({ world }, { clock }) => (world.clock = clock) },
};
