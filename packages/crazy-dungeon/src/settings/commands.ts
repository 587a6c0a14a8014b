import { setOptionSchema } from '@dodeca/adventuring';
import type { z } from 'zod';
import { OPTIONS } from './options.ts';

export const settingCommands = [setOptionSchema(OPTIONS)] as const;

export type SettingCommand = z.infer<(typeof settingCommands)[number]>;
