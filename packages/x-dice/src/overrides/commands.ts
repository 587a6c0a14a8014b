import { wholeSchema } from '@dodeca/adventuring/public';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';

export const overrideCommands = [
  z.strictObject({ type: z.literal('hurt'), creature: idSchema, amount: wholeSchema(1, 9999) }),
] as const;

export type OverrideCommand = z.infer<(typeof overrideCommands)[number]>;
