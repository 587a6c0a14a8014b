import { setDamageCommand } from '@dodeca/adventuring';
import { overrideSchemas } from '@dodeca/adventuring/public';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ARMOR_IDS } from '../gear/armor.ts';
import { RULING_CHOICES } from './choices.ts';
import { NUMBERS } from './numbers.ts';

export const overrideCommands = [
  ...overrideSchemas(NUMBERS, RULING_CHOICES),
  setDamageCommand,
  z.strictObject({
    type: z.literal('set-armor'),
    creature: idSchema,
    armor: z.enum(ARMOR_IDS, 'is not one of the five suits').nullable(),
  }),
] as const;

export type OverrideCommand = z.infer<(typeof overrideCommands)[number]>;
