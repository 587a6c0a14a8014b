export type CombatFrame = never;
