import { z } from 'zod';
import { OPTION_IDS } from './options.ts';

export const settingCommands = [
  z.strictObject({
    type: z.literal('set-option'),
    option: z.enum(OPTION_IDS, 'is not a table setting'),
    on: z.boolean('must be true or false'),
  }),
] as const;

export type SettingCommand = z.infer<(typeof settingCommands)[number]>;
