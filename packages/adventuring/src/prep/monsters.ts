import type { Blueprint, Follow, PrepKind } from '@dodeca/engine';
import type { z } from 'zod';
import type { Working } from '../abilities/ability.ts';
import type { PlayOf } from '../assembly/feature.ts';
import { saveMonsters, type WithMonsters } from '../monsters/feature.ts';
import { type Authored, nameKey } from '../monsters/own-monsters.ts';

/** Follows the summons of anything that is written in the language of abilities. */
export const relinkSummons = <Data>(data: Data, follow: Follow): Data =>
  JSON.parse(
    JSON.stringify(data, (_, value: unknown) => {
      const working = value as Working | null;
      if (working?.kind !== 'summon') return value;
      const { monster } = working;
      // A name stays a name, since sheets and the editor show it as it is written.
      const meant =
        follow({ kind: 'monster', id: monster })?.id ??
        follow({ kind: 'monster', name: monster })?.name;
      return { ...working, monster: meant ?? monster };
    }),
  ) as Data;

/** A monster under a built-in one's name would take its place, so those names count as taken. */
export const monsterKind = <Monster extends Authored>(
  schema: z.ZodType<Monster>,
  builtIn: readonly Pick<Blueprint<unknown>, 'id' | 'name'>[],
): PrepKind<PlayOf<WithMonsters>, { monsters: Record<string, Monster> }, Monster> => ({
  nouns: 'Monsters',
  schema,
  list({ monsters }) {
    const own = Object.entries(monsters).map(([id, { name }]) => ({ id, name }));
    const replaced = new Set(own.map(nameKey));
    const others = builtIn.filter((each) => !replaced.has(nameKey(each)));
    return [...own, ...others.map(({ id, name }) => ({ id, name, builtIn: true as const }))];
  },
  lift: ({ monsters }, id) => monsters[id] as Monster,
  relink: relinkSummons,
  lay: (play, things) => saveMonsters(play, Object.fromEntries(things)),
});
