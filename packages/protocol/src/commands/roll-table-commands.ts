import { z } from 'zod';
import { commandOf, idSchema as id } from '../fields.ts';
import { LIMITS } from '../limits.ts';

const finds = (most: number): z.ZodType<{ id: string; count: number }[]> =>
  z
    .array(z.strictObject({ id, count: z.int().min(1).max(most) }))
    .min(1)
    .max(LIMITS.findsInResult);

/** `entry` is of the GM's log, and has the `finds`. */
const placing = { entry: id, hidden: z.boolean() };

export const rollTableCommands = [
  commandOf('roll-on-table', {
    page: id,
    /** Counted from 0. Those in secret passages are counted apart, from −1 downwards. */
    table: z.int(),
    /** Of the die and the ranges as the sender saw them. */
    outline: id.optional(),
    secretly: z.boolean().optional(),
  }),
  commandOf('place-found-monsters', {
    ...placing,
    monsters: finds(LIMITS.creaturesInScene),
    /** Left out, they go near the party. */
    scene: id.optional(),
  }),
  commandOf('place-found-treasure', { ...placing, treasure: finds(Number.MAX_SAFE_INTEGER) }),
] as const;
