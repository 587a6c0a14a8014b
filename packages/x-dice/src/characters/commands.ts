export const characterCommands = [] as const;
