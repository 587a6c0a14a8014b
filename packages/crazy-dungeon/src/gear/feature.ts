import type { Feature } from '../feature.ts';
import type { GearCommand } from './commands.ts';

export const gear: Feature<GearCommand> = { handlers: {}, procedures: {} };
