import type { Blueprint, Entrant, Field } from '@dodeca/engine';
import { z } from 'zod';
import { either } from '../names.ts';
import { flagSchema } from '../schemas.ts';
import type { OptionList } from '../settings/options.ts';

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

const monsterSchema = z.strictObject({ monster: z.unknown(), order: z.unknown().optional() });

/** A combatant that is a monster: by its id in the bestiary, or as a stat block. */
export function readMonster<Sheet>(
  combatant: Field,
  bestiary: Blueprint<Sheet>[],
  readBlock: (field: Field) => { kind: string; sheet: Sheet },
): Entrant<Sheet> {
  const { monster } = combatant.read(monsterSchema);
  const field = combatant.at('monster');
  const entrant = { character: false, habits: {} };
  if (typeof monster !== 'string') return { ...entrant, art: 'cowled', ...readBlock(field) };
  const ids = bestiary.map(({ id }) => id);
  const { art, sheet } =
    bestiary[ids.indexOf(monster)] ??
    field.refuse(`is "${monster}", which is not in the bestiary: ${ids.join(', ')}`);
  return { ...entrant, kind: monster, art, sheet };
}
