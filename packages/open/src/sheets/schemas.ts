import { idSchema, longTextSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { numberSchema, pointsSchema } from '../layouts/schemas.ts';
import { OPEN_LIMITS } from '../limits.ts';
import type { Values } from './sheet.ts';

export const textValueSchema = longTextSchema(OPEN_LIMITS.textLength);

export const rowSchema = z.strictObject({
  id: idSchema,
  text: textSchema(OPEN_LIMITS.rowLength),
  roll: longTextSchema(OPEN_LIMITS.formulaLength).trim().default(''),
});

export const TOO_FULL = `can hold at most ${OPEN_LIMITS.sheetLength.toLocaleString('en')} characters`;

export const fitsOnSheet = (values: Values): boolean =>
  JSON.stringify(values).length <= OPEN_LIMITS.sheetLength;

export const valuesSchema: z.ZodType<Values> = z
  .record(
    idSchema,
    z.union([
      numberSchema,
      textValueSchema,
      z.boolean(),
      z.strictObject({ now: pointsSchema, most: pointsSchema }),
      z.array(rowSchema).max(OPEN_LIMITS.rows),
    ]),
  )
  .refine(fitsOnSheet, TOO_FULL);
