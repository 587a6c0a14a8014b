import { copyOf } from '@dodeca/engine';
import { strong } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { TABLE_NAMES } from './faults.ts';
import type { Tables } from './tables.ts';

export interface TableEvent {
  type: 'table-set';
  table: keyof Tables;
  to: Tables[keyof Tables] | null;
}

export const tableEvents: EventTable<TableEvent> = {
  'table-set': {
    evolve({ world }, { table, to }) {
      if (to === null) Reflect.deleteProperty(world.edited, table);
      else Object.assign(world.edited, { [table]: copyOf(to) });
    },
    tell: ({ table, to }) => ({
      line: [
        to === null ? 'The GM restores the usual ' : 'The GM changes the ',
        strong(TABLE_NAMES[table]),
      ],
    }),
  },
};
