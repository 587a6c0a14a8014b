export const tableCommands = [] as const;
