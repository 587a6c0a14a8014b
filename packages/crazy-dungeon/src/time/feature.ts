import type { Feature } from '../feature.ts';
import type { TimeCommand } from './commands.ts';

export const time: Feature<TimeCommand> = { handlers: {}, procedures: {} };
