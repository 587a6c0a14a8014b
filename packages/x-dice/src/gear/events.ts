export type GearEvent = never;

export const gearEvents = {};
