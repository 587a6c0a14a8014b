export const exploringCommands = [] as const;
