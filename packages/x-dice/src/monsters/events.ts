export type MonsterEvent = never;

export const monsterEvents = {};
