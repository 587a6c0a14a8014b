import { ownPicture } from '@dodeca/adventuring/public';
import type { Blueprint } from '@dodeca/engine';
import { cached } from '@dodeca/protocol';
import { layoutOf, newSheet, type Sheet } from '../sheets/sheet.ts';
import type { Monster, World } from '../world.ts';

const UNKNOWN = { art: 'beast-eye' };

/** For a foe that is made up on the spot. */
const NAMELESS: Monster = {
  name: 'Monster',
  flavour: 'An empty sheet, to rename and fill in',
  values: {},
};

function blueprintOf(id: string, monster: Monster, world: World): Blueprint<Sheet> {
  const { name, flavour = '', alias, layout, values } = monster;
  const sheet = newSheet({ role: 'monsters', layout }, values, world);
  const kind = layoutOf(sheet, world).name;
  return {
    id,
    name,
    art: ownPicture(monster) ?? UNKNOWN.art,
    color: 0,
    kind,
    summary: flavour,
    sheet,
    ...(alias && { alias }),
  };
}

export const bestiary = cached((world: World): Blueprint<Sheet>[] =>
  Object.entries({ monster: NAMELESS, ...world.monsters }).map(([id, monster]) =>
    blueprintOf(id, monster, world),
  ),
);
