import type { EventTable } from '../event-table.ts';

export type SettingEvent = never;

export const settingEvents: EventTable<SettingEvent> = {};
