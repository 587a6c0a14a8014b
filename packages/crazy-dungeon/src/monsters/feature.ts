import type { Feature } from '../feature.ts';
import type { MonsterCommand } from './commands.ts';

export const monsters: Feature<MonsterCommand> = { handlers: {}, procedures: {} };
