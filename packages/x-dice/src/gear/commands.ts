export const gearCommands = [] as const;
