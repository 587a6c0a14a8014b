import type { EventTable } from '../event-table.ts';

export type CharacterEvent = never;

export const characterEvents: EventTable<CharacterEvent> = {};
