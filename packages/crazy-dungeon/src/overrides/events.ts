import { type EventTable, onSheet } from '../event-table.ts';
import { type Overridden, writeOverride } from './override.ts';
import { tellOverride } from './tell.ts';

export type OverrideEvent = Overridden;

export const overrideEvents: EventTable<OverrideEvent> = {
  overridden: {
    evolve: onSheet((sheet, { override }) => writeOverride(sheet, override)),
    tell: tellOverride,
  },
};
