export type LevelEvent = never;

export const levelEvents = {};
