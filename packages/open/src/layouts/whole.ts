// A layout that comes whole, in a pack, is held to all that one built field by field is.
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { problemWith } from './checking.ts';
import { FORMER_KEYS } from './editing.ts';
import type { Field, Layout } from './layout.ts';
import { draftSchema, formulaSchema, keySchema } from './schemas.ts';

const placeSchema = z.number().min(-1e9).max(1e9);

const fieldSchema = z
  .looseObject({
    id: idSchema,
    key: keySchema,
    place: placeSchema,
    formerly: z.array(keySchema).max(FORMER_KEYS).optional(),
  })
  .transform(({ place, formerly, ...given }, context) => {
    const { data, error } = draftSchema.safeParse(given);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
    const sight = data?.kind === 'pool' && { players: data.players ?? 'word' };
    return data ? ({ ...data, ...sight, place, ...(formerly && { formerly }) } as Field) : z.NEVER;
  });

export const layoutSchema: z.ZodType<Omit<Layout, 'name'>> = z
  .strictObject({
    fields: z.record(idSchema, fieldSchema),
    end: placeSchema,
    life: idSchema.nullable(),
    initiative: formulaSchema,
  })
  .transform((layout, context) => {
    const isAstray = Object.entries(layout.fields).some(
      ([id, field]) => field.id !== id || field.place >= layout.end,
    );
    const problem = isAstray
      ? 'A field is out of its place.'
      : problemWith({ ...layout, name: '' });
    if (problem !== null) context.addIssue(`cannot be used. ${problem.replace(/\.$/, '')}`);
    return layout;
  });
