import type { Feature } from '../feature.ts';
import type { SettingCommand } from './commands.ts';

export const settings: Feature<SettingCommand> = { handlers: {}, procedures: {} };
