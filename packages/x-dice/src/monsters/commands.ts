export const monsterCommands = [] as const;
