export const magicCommands = [] as const;
