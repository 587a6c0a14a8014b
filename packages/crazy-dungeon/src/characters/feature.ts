import type { Feature } from '../feature.ts';
import type { CharacterCommand } from './commands.ts';

export const characters: Feature<CharacterCommand> = { handlers: {}, procedures: {} };
