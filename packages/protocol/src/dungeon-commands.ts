import { z } from 'zod';
import { commandOf } from './fields.ts';

export const dungeonCommands = [
  commandOf('pause', { on: z.boolean() }),
  commandOf('set-table', {
    /** Players open any door that their group sees. */
    farDoors: z.boolean().optional(),
    /** The table pauses by itself while no GM is connected. */
    selfPause: z.boolean().optional(),
  }),
] as const;
