import type { z } from 'zod';

export const magicCommands = [] as const;

export type MagicCommand = z.infer<(typeof magicCommands)[number]>;
