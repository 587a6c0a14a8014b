import { idSchema, LIMITS } from '@dodeca/protocol';
import { z } from 'zod';
import { LONGEST_SPAN } from './clock.ts';

const SPAN = 'to pass must be whole, and come to a year at most';

export const timeCommands = [
  z.strictObject({
    type: z.literal('pass-time'),
    seconds: z.int(SPAN).min(1, 'to pass must be more than 0').max(LONGEST_SPAN, SPAN),
  }),
  z.strictObject({
    type: z.literal('rest'),
    creatures: z.array(idSchema).min(1, 'list cannot be empty').max(LIMITS.creaturesInScene),
  }),
] as const;

export type TimeCommand = z.infer<(typeof timeCommands)[number]>;
