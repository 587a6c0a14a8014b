import type { Blueprint, Field } from '@dodeca/engine';
import { z } from 'zod';
import { either } from '../names.ts';
import type { OptionList } from '../settings/options.ts';
import { flagSchema } from '../schemas.ts';

const optionsSchema = z.record(z.string(), flagSchema, 'must be an object').default({});

/** The options of an encounter file, over the usual ones. */
export function readOptions<Id extends string>(
  { ids, usual }: OptionList<Id>,
  field: Field,
): Record<Id, boolean> {
  const options = field.read(optionsSchema);
  const stray = Object.keys(options).find((id) => !Object.hasOwn(usual, id));
  if (stray !== undefined) field.at(stray).refuse(`is not one of ${either(ids)}`);
  return { ...usual, ...options };
}

export const readBestiaryId = <Sheet>(
  bestiary: Blueprint<Sheet>[],
  field: Field,
  wanted: string,
): Blueprint<Sheet> =>
  bestiary.find(({ id }) => id === wanted) ??
  field.refuse(
    `is "${wanted}", which is not in the bestiary: ${bestiary.map(({ id }) => id).join(', ')}`,
  );
