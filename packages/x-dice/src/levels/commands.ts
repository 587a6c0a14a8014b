export const levelCommands = [] as const;
