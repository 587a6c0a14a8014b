export const tradeCommands = [] as const;
