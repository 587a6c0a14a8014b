import type { z } from 'zod';

export const monsterCommands = [] as const;

export type MonsterCommand = z.infer<(typeof monsterCommands)[number]>;
