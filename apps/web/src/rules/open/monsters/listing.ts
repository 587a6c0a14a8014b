import {
  filledFields,
  type Layout,
  layoutOf,
  type Monster,
  NAMELESS,
  type World,
} from '@dodeca/open/public';
import { compareNames, searchable } from '@dodeca/protocol';
import type { Listed } from '../../adventuring/monsters/listing.ts';

export const layoutFor = ({ layout }: Monster, world: World): Layout =>
  layoutOf({ role: 'monsters', layout }, world);

export const ownMonsters = ({ monsters }: World): Listed<Monster>[] =>
  Object.entries(monsters)
    .map(([id, monster]) => ({ id, own: true, monster }))
    .sort((a, b) => compareNames(a.monster.name, b.monster.name));

export const allMonsters = (world: World): Listed<Monster>[] => [
  ...ownMonsters(world),
  { ...NAMELESS, own: false },
];

/** All the words by which a search finds it. */
export function wordsFor(monster: Monster, layout: Layout): string {
  const written = filledFields(layout).flatMap(({ id, name }) => {
    const value = monster.values[id];
    if (Array.isArray(value)) return value.map(({ text }) => text);
    return value === true ? name : typeof value === 'string' ? value : [];
  });
  return searchable([monster.name, monster.alias, monster.flavour, ...written].join(' '));
}
