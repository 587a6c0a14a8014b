import type { Feature } from '../feature.ts';
import type { CheckCommand } from './commands.ts';
import type { CheckFrame } from './frames.ts';

export const checks: Feature<CheckCommand, CheckFrame> = { handlers: {}, procedures: {} };
