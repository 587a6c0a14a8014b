export type MagicEvent = never;

export const magicEvents = {};
