import type { z } from 'zod';

export const gearCommands = [] as const;

export type GearCommand = z.infer<(typeof gearCommands)[number]>;
