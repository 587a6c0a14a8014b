import type { EventTable } from '../event-table.ts';

export type CheckEvent = never;

export const checkEvents: EventTable<CheckEvent> = {};
