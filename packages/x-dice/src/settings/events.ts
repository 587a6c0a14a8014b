export type SettingEvent = never;

export const settingEvents = {};
