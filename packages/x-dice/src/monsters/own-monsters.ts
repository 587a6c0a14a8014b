export type OwnMonsters = Record<string, never>;
