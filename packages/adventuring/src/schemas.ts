// Messages start in lower case, so that each reads on from its field: "The amount must be…".
import { z } from 'zod';
import { figure, textSchema } from '@dodeca/protocol';

export function wholeSchema(least: number, most: number): z.ZodInt {
  const demand = `must be a whole number from ${figure(least)} to ${most}`;
  return z.int(demand).min(least, demand).max(most, demand);
}

export const listSchema = <Entry>(entry: z.ZodType<Entry>, most: number): z.ZodType<Entry[]> =>
  z.array(entry, 'must be a list').max(most, `can have at most ${most} entries`);

export const flagSchema = z.boolean('must be true or false');

export const typedDamageSchema = textSchema(40);
