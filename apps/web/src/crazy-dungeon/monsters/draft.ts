// A monster while it is being typed.
import { nameKey, type OwnMonster, ownMonsterSchema } from '@dodeca/crazy-dungeon/public';
import { LIMITS } from '@dodeca/protocol';

/** An emptied number field holds null, whatever its type says, and the schema catches that. */
export type Draft = OwnMonster & { flavour: string; alias: string };

/** What is wrong with each field, by its path, such as "attacks.0.damage". */
export type Faults = Partial<Record<string, string>>;

export const NEW_ATTACK = { name: 'Bite', damage: '1d6', class: 'melee' } as const;

const NEW_MONSTER: OwnMonster = {
  name: '',
  types: [],
  size: 'medium',
  challengeRank: 1,
  scores: { strength: 2, dexterity: 2, mind: 1, spirit: 1 },
  hp: 8,
  armor: 0,
  attacks: [NEW_ATTACK],
};

export const draftOf = (monster: OwnMonster = NEW_MONSTER): Draft => ({
  flavour: '',
  alias: '',
  ...structuredClone(monster),
});

export const copyName = (name: string): string =>
  `${name.slice(0, LIMITS.nameLength - ' copy'.length)} copy`;

/** `others` are the table's other own monsters, whose names are taken. */
export function check(
  { flavour, alias, ...rest }: Draft,
  others: OwnMonster[],
): { monster: OwnMonster | null; faults: Faults } {
  const { data, error } = ownMonsterSchema.safeParse({
    ...rest,
    ...(flavour.trim() && { flavour }),
    ...(alias.trim() && { alias }),
  });
  const faults: Faults = {};
  for (const { path, message } of error?.issues ?? []) faults[path.join('.')] ??= message;
  const name = nameKey({ name: rest.name.trim() });
  if (others.some((other) => nameKey(other) === name)) faults.name = 'is taken by another of yours';
  return { monster: data && !faults.name ? data : null, faults };
}
