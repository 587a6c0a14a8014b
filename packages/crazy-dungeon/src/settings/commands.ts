import type { z } from 'zod';

export const settingCommands = [] as const;

export type SettingCommand = z.infer<(typeof settingCommands)[number]>;
