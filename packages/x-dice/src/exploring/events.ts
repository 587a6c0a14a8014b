export type ExploringEvent = never;

export const exploringEvents = {};
