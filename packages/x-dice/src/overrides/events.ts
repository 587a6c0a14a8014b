export type OverrideEvent = never;

export const overrideEvents = {};
