export const combatCommands = [] as const;
