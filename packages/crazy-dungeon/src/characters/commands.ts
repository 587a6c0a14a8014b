import type { z } from 'zod';

export const characterCommands = [] as const;

export type CharacterCommand = z.infer<(typeof characterCommands)[number]>;
