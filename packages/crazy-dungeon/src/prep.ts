// What goes from one table to another in a pack of prep.
import { monsterKind, relinkSummons, tradeKinds } from '@dodeca/adventuring';
import { MONSTER_LIMITS, oneOf, SPELL_LIMITS } from '@dodeca/adventuring/public';
import { copyOf, type Named, type PrepKind, type PrepRules } from '@dodeca/engine';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_TERMS } from './abilities/terms.ts';
import { BESTIARY } from './bestiary/bestiary.ts';
import { newMonster } from './bestiary/entry.ts';
import type { Monster, Sheet, StatBlock } from './creatures/sheet.ts';
import { ARMOR, type ArmorId } from './gear/armor.ts';
import { madeItemSchema } from './gear/item-schemas.ts';
import { LISTS } from './gear/items.ts';
import { kitFor } from './gear/kit.ts';
import { attackSchema, ownMonsterSchema, statBlockSchema } from './monsters/own-monsters.ts';
import { withVeil } from './monsters/veils.ts';
import type { DungeonPlay } from './play.ts';
import { setTalent } from './talents/feature.ts';
import { ownPowerSchema, ownSpellSchema } from './talents/own-schemas.ts';
import { type OwnPower, type OwnSpell, type OwnTalents, ownTalentsOf } from './talents/own.ts';
import type { World } from './world.ts';

type Numbers = Omit<StatBlock, 'name'>;

/** With the two things that only built-in monsters have. */
const numbersSchema: z.ZodType<Numbers> = statBlockSchema.omit({ name: true }).extend({
  wears: oneOf(Object.keys(ARMOR) as ArmorId[]).optional(),
  attacks: z.array(attackSchema.extend({ art: idSchema.optional() })).max(MONSTER_LIMITS.attacks),
});

function numbersOf(sheet: Sheet): Numbers {
  const {
    types,
    size,
    challengeRank,
    scores,
    maxHp: hp,
    armor,
    wears,
    abilities,
    ...rest
  } = sheet as Monster;
  const attacks = rest.attacks.map(({ names, ...attack }) => ({
    ...attack,
    name: names?.open ?? attack.name,
  }));
  return copyOf({ types, size, challengeRank, scores, hp, armor, wears, attacks, abilities });
}

const talentKind = <Talent extends OwnSpell | OwnPower>(
  list: keyof OwnTalents,
  nouns: string,
  schema: z.ZodType<Talent>,
): PrepKind<DungeonPlay, World, Talent> => ({
  nouns,
  idPrefix: 'house-',
  nameLength: SPELL_LIMITS.name,
  schema,
  list: (world) => ownTalentsOf(world)[list].map(({ id, name }): Named => ({ id, name })),
  lift: (world, id) => ownTalentsOf(world)[list].find((each) => each.id === id) as Talent,
  relink: relinkSummons,
  lay(play, things) {
    for (const [id, talent] of things) setTalent(play, list, { ...talent, id });
  },
});

export const prep: PrepRules<DungeonPlay, Sheet, World> = {
  kinds: {
    monster: monsterKind(ownMonsterSchema, BESTIARY),
    spell: talentKind('spells', 'Spells', ownSpellSchema),
    power: talentKind('powers', 'Powers', ownPowerSchema),
    ...tradeKinds({
      kits: { kitOf: ({ options }: World) => kitFor(options) },
      lists: LISTS,
      abilities: ABILITY_TERMS,
      madeItem: madeItemSchema,
      relinkItem: relinkSummons,
    }),
  },
  numbers: {
    schema: numbersSchema,
    lift: numbersOf,
    relink: relinkSummons,
    sheetOf: (numbers: Numbers, name) =>
      newMonster({ ...numbers, attacks: numbers.attacks.map((each) => withVeil(each, name)) }),
  },
};
