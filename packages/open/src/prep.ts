// What goes from one table to another in a pack of prep.
import { monsterKind } from '@dodeca/adventuring';
import type { Follow, PrepKind, PrepRules } from '@dodeca/engine';
import { idSchema, sameJson } from '@dodeca/protocol';
import { z } from 'zod';
import { addLayout, use } from './layouts/feature.ts';
import { type Field, fieldsOf, type Layout, type Role, ROLES } from './layouts/layout.ts';
import { labelSchema } from './layouts/schemas.ts';
import { layoutFrom, STARTERS } from './layouts/starters.ts';
import { layoutSchema } from './layouts/whole.ts';
import { OPEN_LIMITS } from './limits.ts';
import { NAMELESS } from './monsters/looks.ts';
import { monsterSchema } from './monsters/schemas.ts';
import { valuesSchema } from './sheets/schemas.ts';
import {
  layoutIdOf,
  layoutOf,
  newSheet,
  poolIn,
  type Sheet,
  type Value,
  type Values,
} from './sheets/sheet.ts';
import type { Monster, OpenPlay, World } from './world.ts';

interface PackedLayout {
  name: string;
  /** Who had it at the table that it comes from. */
  roles: Role[];
  layout: Omit<Layout, 'name'>;
}

/** Those who would get it: they have the blank sheet as it came, and no monster is written on that. */
const takersOf = (world: World, { roles }: PackedLayout): Role[] =>
  roles.filter(
    (role) =>
      sameJson(layoutOf({ role }, world), layoutFrom(STARTERS.blank, role)) &&
      (role === 'heroes' || Object.values(world.monsters).every(({ layout }) => layout)),
  );

const stemOf = (name: string): string => name.replace(/ \(\d+\)$/, '');

/** Without what only tells how it was built. */
const essenceOf = ({ life, initiative, ...layout }: Omit<Layout, 'name'>): unknown => [
  life,
  initiative,
  fieldsOf(layout).map(({ place, formerly, ...field }) => field),
];

const sheetKind: PrepKind<OpenPlay, World, PackedLayout> = {
  nouns: 'Sheets',
  nameLength: OPEN_LIMITS.nameLength,
  schema: z.strictObject({
    name: labelSchema,
    roles: z.array(z.enum(ROLES)).max(ROLES.length),
    layout: layoutSchema,
  }),
  list: ({ layouts }) => Object.entries(layouts).map(([id, { name }]) => ({ id, name })),
  lift({ layouts, uses }, id) {
    const { name, ...layout } = layouts[id] as Layout;
    return { name, roles: ROLES.filter((role) => uses[role] === id), layout };
  },
  relink: (packed) => packed,
  twinOf: ({ layouts }, { name, layout }) =>
    Object.values(layouts).find(
      (own) => stemOf(own.name) === stemOf(name) && sameJson(essenceOf(own), essenceOf(layout)),
    )?.name,
  noteOn(world, packed) {
    const takers = takersOf(world, packed);
    if (takers.length > 0) return `The ${takers.join(' and ')} get it in place of the blank sheet.`;
    return packed.roles.includes('heroes')
      ? 'It is for heroes. Yours keep theirs until you give them this, in Sheets.'
      : null;
  },
  lay(play, things) {
    for (const [id, packed] of things) {
      addLayout(play, id, { ...packed.layout, name: packed.name });
      for (const role of takersOf(play.game.world, packed)) use(play, id, role);
    }
  },
};

/** One whose sheet stays behind has the monsters' sheet where it arrives. */
function withSheet<Wearer extends { layout?: string }>(wearer: Wearer, follow: Follow): Wearer {
  const meant =
    wearer.layout === undefined ? undefined : follow({ kind: 'sheet', id: wearer.layout });
  const { layout: _, ...bare } = wearer;
  return meant === undefined ? wearer : ({ ...bare, ...(meant && { layout: meant.id }) } as Wearer);
}

/** What removed fields held stays behind. */
const valuesOn = (layout: Layout, valueOf: (field: Field) => Value | undefined): Values =>
  Object.fromEntries(
    fieldsOf(layout).flatMap((field) => {
      const value = valueOf(field);
      return value === undefined ? [] : [[field.id, value] as const];
    }),
  );

const monsters: PrepKind<OpenPlay, World, Monster> = {
  ...monsterKind(monsterSchema, [{ id: NAMELESS.id, name: NAMELESS.monster.name }]),
  lift(world, id) {
    const monster = world.monsters[id] as Monster;
    const wearer = { role: 'monsters', layout: monster.layout } as const;
    const values = valuesOn(layoutOf(wearer, world), (field) => monster.values[field.id]);
    return { ...monster, layout: layoutIdOf(wearer, world), values };
  },
  relink: withSheet,
};

const numbersSchema = z.strictObject({
  layout: idSchema.optional(),
  values: valuesSchema,
  light: z.int().min(0).max(OPEN_LIMITS.light),
});

type Numbers = z.infer<typeof numbersSchema>;

/** With its pools full, and no conditions. */
function numbersOf(sheet: Sheet, world: World): Numbers {
  const values = valuesOn(layoutOf(sheet, world), (field) => {
    if (field.kind !== 'pool') return sheet.values[field.id];
    const { most } = poolIn(sheet.values, field);
    return { now: most, most };
  });
  return { layout: layoutIdOf(sheet, world), values, light: sheet.light };
}

export const prep: PrepRules<OpenPlay, Sheet, World> = {
  kinds: { sheet: sheetKind, monster: monsters },
  numbers: {
    schema: numbersSchema,
    lift: numbersOf,
    relink: (numbers: Numbers, follow) => withSheet(numbers, follow),
    sheetOf: ({ layout, values, light }: Numbers, _name, world) => ({
      ...newSheet({ role: 'monsters', layout }, values, world),
      light,
    }),
  },
};
