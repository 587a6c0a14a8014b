import type { z } from 'zod';

export const checkCommands = [] as const;

export type CheckCommand = z.infer<(typeof checkCommands)[number]>;
