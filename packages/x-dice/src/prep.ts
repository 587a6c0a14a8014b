// What goes from one table to another in a pack of prep.
import { monsterKind, relinkSummons, tradeKinds } from '@dodeca/adventuring';
import { type MadeItem, oneOf, SPELL_LIMITS } from '@dodeca/adventuring/public';
import { copyOf, type Follow, type PrepKind, type PrepRules } from '@dodeca/engine';
import { z } from 'zod';
import { ABILITY_SCHEMAS } from './abilities/schemas.ts';
import { ABILITY_TERMS } from './abilities/terms.ts';
import { BESTIARY } from './bestiary/bestiary.ts';
import { newMonster } from './bestiary/entry.ts';
import type { Monster, Sheet } from './creatures/sheet.ts';
import { LISTS } from './gear/items.ts';
import { kitFor } from './gear/kit.ts';
import { madeItemSchema } from './gear/power-schemas.ts';
import { powerOf } from './gear/powers.ts';
import { ownMonsterSchema, statBlockSchema } from './monsters/own-monsters.ts';
import type { XDicePlay } from './play.ts';
import { isOurs } from './spells/lists.ts';
import { spellSchema } from './spells/schema.ts';
import { type Spell, type Tradition, TRADITIONS } from './spells/spell.ts';
import { setTable } from './tables/feature.ts';
import { findSpell, type ListedSpell, tablesOf } from './tables/tables.ts';
import type { World } from './world.ts';

type Numbers = z.output<typeof statBlockSchema>;

/** HP that were rolled for it stay as they fell. */
function numbersOf(sheet: Sheet): Numbers {
  const { hd, sd, ac, attack, damage, tags, abilities, maxHp } = sheet as Monster;
  const [traits, hp] = [ABILITY_SCHEMAS.traits.parse(sheet), maxHp || undefined];
  return copyOf({ hd, sd, ac, attack, damage, tags, abilities, hp, ...traits });
}

/** A scroll, a wand or a staff brings its spell. */
function relinkItem(item: MadeItem, follow: Follow): MadeItem {
  const power = powerOf(item);
  const spell = power && 'spell' in power && follow({ kind: 'spell', id: power.spell });
  return relinkSummons(spell ? { ...item, power: { ...power, spell: spell.id } } : item, follow);
}

const spellKind: PrepKind<XDicePlay, World, ListedSpell> = {
  nouns: 'Spells',
  nameLength: SPELL_LIMITS.name,
  schema: z
    .looseObject({ tradition: oneOf(TRADITIONS) })
    .transform(({ tradition, ...given }, context) => {
      const { data, error } = spellSchema.safeParse(given);
      for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
      return data ? { ...data, tradition } : z.NEVER;
    }),
  list: (world) =>
    TRADITIONS.flatMap((tradition) => tablesOf(world).spells[tradition]).map((spell) => ({
      id: spell.id,
      name: spell.name,
      ...(isOurs(spell) && { builtIn: true }),
    })),
  lift: (world, id) => findSpell(world, id) as ListedSpell,
  relink: relinkSummons,
  lay(play, things) {
    const listOf = (wanted: Tradition): Spell[] => [
      ...tablesOf(play.game.world).spells[wanted],
      ...things.flatMap(([id, { tradition, ...spell }]) =>
        tradition === wanted ? { ...spell, id } : [],
      ),
    ];
    setTable(play, 'spells', { wizard: listOf('wizard'), cleric: listOf('cleric') });
  },
};

export const prep: PrepRules<XDicePlay, Sheet, World> = {
  kinds: {
    monster: monsterKind(ownMonsterSchema, BESTIARY),
    spell: spellKind,
    ...tradeKinds({
      kits: { kitOf: ({ edited }: World) => kitFor(edited) },
      lists: LISTS,
      abilities: ABILITY_TERMS,
      madeItem: madeItemSchema,
      relinkItem,
    }),
  },
  numbers: {
    schema: statBlockSchema,
    lift: numbersOf,
    relink: relinkSummons,
    sheetOf: (numbers: Numbers) => newMonster(numbers),
  },
};
