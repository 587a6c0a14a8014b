import { z } from 'zod';
import { idSchema, nameSchema, pointSchema, textSchema } from './fields.ts';
import { LIMITS } from './limits.ts';

export const handshakeSchema = z.object({
  table: idSchema,
  key: idSchema,
  protocol: z.int(),
  as: idSchema.optional(),
});
export const dragSchema = z.strictObject({ creature: idSchema, at: pointSchema.nullable() });
export const feedRequestSchema = z.strictObject({ before: idSchema });

export const newTableSchema = z.strictObject({
  name: textSchema(LIMITS.tableNameLength),
  rules: idSchema,
});
export const newSeatSchema = z.strictObject({ name: nameSchema });
export const networkSchema = z.strictObject({ open: z.boolean() });
