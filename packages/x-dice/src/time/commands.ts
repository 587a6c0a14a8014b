export const timeCommands = [] as const;
