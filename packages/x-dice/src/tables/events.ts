export type TableEvent = never;

export const tableEvents = {};
