import type { Blueprint } from '@dodeca/engine';
import { cached } from '@dodeca/protocol';
import { lifeOf } from '../sheets/health.ts';
import { layoutOf, newSheet, poolIn, type Sheet } from '../sheets/sheet.ts';
import type { Monster, World } from '../world.ts';
import { NAMELESS, pictureOf } from './looks.ts';

function blueprintOf(id: string, monster: Monster, world: World): Blueprint<Sheet> {
  const { name, flavour = '', alias, layout, values } = monster;
  const sheet = newSheet({ role: 'monsters', layout }, values, world);
  const kind = layoutOf(sheet, world).name;
  return {
    id,
    name,
    art: pictureOf(monster),
    color: 0,
    kind,
    summary: flavour,
    sheet,
    ...(alias && { alias }),
  };
}

export const bestiary = cached((world: World): Blueprint<Sheet>[] =>
  Object.entries({ [NAMELESS.id]: NAMELESS.monster, ...world.monsters }).map(([id, monster]) =>
    blueprintOf(id, monster, world),
  ),
);

function toughness({ sheet }: Blueprint<Sheet>): number {
  const life = lifeOf(sheet);
  return life ? poolIn(sheet.values, life).most : 0;
}

/** The GM's own, or until there are some, empty sheets to fill in. */
export function denizens(world: World): Blueprint<Sheet>[] {
  const own = bestiary(world).filter(({ id }) => id !== NAMELESS.id);
  return own.length > 0 ? own.sort((a, b) => toughness(a) - toughness(b)) : bestiary(world);
}
