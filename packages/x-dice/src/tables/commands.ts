import { oneOf } from '@dodeca/adventuring/public';
import { z } from 'zod';

export const tableCommands = [
  /** With null, the table goes back to ours. The handler checks the rest, to name the cell. */
  z.strictObject({
    type: z.literal('set-table'),
    table: oneOf(['classes', 'turning', 'spells']),
    to: z.unknown(),
  }),
] as const;

export type TableCommand = z.infer<(typeof tableCommands)[number]>;
