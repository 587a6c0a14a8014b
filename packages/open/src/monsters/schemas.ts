import { looksFields, monsterName } from '@dodeca/adventuring/public';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { valuesSchema } from '../sheets/schemas.ts';
import type { Monster } from '../world.ts';

export const monsterSchema: z.ZodType<Monster> = z.strictObject({
  name: monsterName,
  ...looksFields,
  layout: idSchema.optional(),
  values: valuesSchema,
});
