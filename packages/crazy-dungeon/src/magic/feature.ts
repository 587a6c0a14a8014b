import type { Feature } from '../feature.ts';
import type { MagicCommand } from './commands.ts';
import type { MagicFrame } from './frames.ts';

export const magic: Feature<MagicCommand, MagicFrame> = { handlers: {}, procedures: {} };
