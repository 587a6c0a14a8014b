export type CharacterEvent = never;

export const characterEvents = {};
