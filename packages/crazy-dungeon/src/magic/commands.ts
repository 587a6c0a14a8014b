import { idSchema, LIMITS } from '@dodeca/protocol';
import { z } from 'zod';

export const magicCommands = [
  z.strictObject({
    type: z.literal('observe-illusion'),
    illusion: idSchema,
    observers: z.array(idSchema).min(1, 'cannot be empty').max(LIMITS.creaturesInScene),
  }),
] as const;

export type MagicCommand = z.infer<(typeof magicCommands)[number]>;
