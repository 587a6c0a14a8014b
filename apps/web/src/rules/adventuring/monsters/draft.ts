// A monster while it is being typed.
import { nameKey, type Authored, type MonsterFormat } from '@dodeca/adventuring/public';
import { LIMITS } from '@dodeca/protocol';
import { type Faults, faultsOf } from '../abilities/faults.ts';

export type { Faults };

/** An emptied number field holds null, whatever its type says, and the schema catches that. */
export type Draft<Monster> = Monster & { flavour: string; alias: string };

export const draftOf = <Monster extends Authored>(monster: Monster): Draft<Monster> => ({
  flavour: '',
  alias: '',
  ...structuredClone(monster),
});

export const copyName = (name: string): string =>
  `${name.slice(0, LIMITS.nameLength - ' copy'.length)} copy`;

/** `others` are the table's other own monsters, whose names are taken. */
export function check<Monster extends Authored>(
  schema: MonsterFormat<Monster>['schema'],
  { flavour, alias, ...rest }: Draft<Authored>,
  others: Authored[],
): { monster: Monster | null; faults: Faults } {
  const checked = schema.safeParse({
    ...rest,
    ...(flavour.trim() && { flavour }),
    ...(alias.trim() && { alias }),
  });
  const faults = faultsOf(checked);
  const name = nameKey({ name: rest.name.trim() });
  if (others.some((other) => nameKey(other) === name)) faults.name = 'is taken by another of yours';
  return { monster: checked.data && !faults.name ? checked.data : null, faults };
}
