import type { EventTable } from '../event-table.ts';

export type MonsterEvent = never;

export const monsterEvents: EventTable<MonsterEvent> = {};
