import type { EventTable } from '../event-table.ts';

export type TimeEvent = { type: 'time-passed'; clock: number };

export const timeEvents: EventTable<TimeEvent> = {
  'time-passed': { evolve: ({ world }, { clock }) => (world.clock = clock) },
};
