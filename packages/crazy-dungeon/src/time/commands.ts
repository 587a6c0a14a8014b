import type { z } from 'zod';

export const timeCommands = [] as const;

export type TimeCommand = z.infer<(typeof timeCommands)[number]>;
