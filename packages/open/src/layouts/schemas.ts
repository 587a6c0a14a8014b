import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { OPEN_LIMITS } from '../limits.ts';
import { keyFor, SIGHTS } from './layout.ts';

const WITHIN = `must be within ${OPEN_LIMITS.number.toLocaleString('en')} of zero`;

/** With two decimals at most. */
export const numberSchema = z
  .number('must be a number')
  .min(-OPEN_LIMITS.number, WITHIN)
  .max(OPEN_LIMITS.number, WITHIN)
  .overwrite((number) => Math.round(number * 100) / 100 || 0);

export const pointsSchema = numberSchema.int('must be a whole number').min(0, 'cannot be below 0');

export const labelSchema = textSchema(OPEN_LIMITS.nameLength);
export const formulaSchema = textSchema(OPEN_LIMITS.formulaLength);

export const keySchema = z
  .string()
  .max(OPEN_LIMITS.nameLength, `can have at most ${OPEN_LIMITS.nameLength} characters`)
  .overwrite((key) => key.trim().replace(/^@/, '').normalize().toLowerCase())
  .refine(
    (key) => key !== '' && key === keyFor(key),
    'must be one word that begins with a letter, such as dex or hit_points',
  );

/** Without an id it is a new field. Without a key, that follows its name. */
const named = { id: idSchema.optional(), name: labelSchema, key: keySchema.optional() };

export const draftSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...named, kind: z.enum(['heading', 'tick', 'list']) }),
  z.strictObject({ ...named, kind: z.literal('number'), start: numberSchema.default(0) }),
  z.strictObject({ ...named, kind: z.literal('text'), long: z.boolean().default(false) }),
  z.strictObject({
    ...named,
    kind: z.literal('pool'),
    start: pointsSchema.default(10),
    bar: z.boolean().default(false),
    /** Left out, it is a number on the heroes' sheet and a word on any other. */
    players: z.enum(SIGHTS).optional(),
  }),
  z.strictObject({ ...named, kind: z.enum(['worked', 'button']), formula: formulaSchema }),
]);

export type FieldDraft = z.infer<typeof draftSchema>;
