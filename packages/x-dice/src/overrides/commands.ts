import { setDamageCommand } from '@dodeca/adventuring';
import { overrideSchemas } from '@dodeca/adventuring/public';
import type { z } from 'zod';
import { RULING_CHOICES } from './choices.ts';
import { NUMBERS } from './numbers.ts';

export const overrideCommands = [
  ...overrideSchemas(NUMBERS, RULING_CHOICES),
  setDamageCommand,
] as const;

export type OverrideCommand = z.infer<(typeof overrideCommands)[number]>;
