import { readMonster } from '@dodeca/adventuring';
import {
  COUNT,
  enteredItems,
  flagSchema,
  oneOf,
  ownSuitAmong,
  within,
} from '@dodeca/adventuring/public';
import type { Entrant, Field } from '@dodeca/engine';
import { z } from 'zod';
import { BESTIARY } from '../bestiary/bestiary.ts';
import { newMonster } from '../bestiary/entry.ts';
import { abilitiesSchema, levelsSchema } from '../characters/schemas.ts';
import type { Ability } from '../creatures/abilities.ts';
import { RACE_IDS } from '../creatures/races.ts';
import { newHero, type Sheet } from '../creatures/sheet.ts';
import { modifierOf } from '../creatures/traits.ts';
import { ARMOR_IDS } from '../gear/armor.ts';
import { ARMS_TERMS } from '../gear/arms.ts';
import { ITEM_SHAPE } from '../gear/power-schemas.ts';
import { magicAbility } from '../levels/gain-level.ts';
import { statBlockSchema } from '../monsters/own-monsters.ts';
import { NUMBERS } from '../overrides/numbers.ts';
import { diceOf } from '../rolls/pools.ts';
import type { PoolId } from '../tables/class-tables.ts';
import { tablesOf } from '../tables/tables.ts';
import type { World } from '../world.ts';

// A combatant of an encounter file. The file is the GM's word, so the builder's limits do not apply.

const characterSchema = z.strictObject({
  race: oneOf(RACE_IDS),
  classes: levelsSchema,
  abilities: abilitiesSchema,
  hp: within(NUMBERS['max-hp']).optional(),
  mp: within(COUNT).optional(),
  armor: oneOf(ARMOR_IDS).nullable().default(null),
  shield: flagSchema.default(false),
  ownItems: enteredItems(ARMS_TERMS, ITEM_SHAPE),
  order: z.unknown().optional(),
});

/** A file's fight starts the same each time, so what would be rolled takes its mean, rounded up. */
const meanOf = (count: number, perDie = 0): number => Math.ceil(count * (3.5 + perDie));

function readFoe(combatant: Field): Entrant<Sheet> {
  const { sheet, ...entrant } = readMonster(combatant, BESTIARY, (field) => ({
    kind: 'monster',
    sheet: newMonster(field.read(statBlockSchema)),
  }));
  const hp = sheet.maxHp || meanOf(sheet.hd);
  return { ...entrant, sheet: { ...sheet, hp, maxHp: hp } };
}

/** Weapons differ in nothing but reach, so each character has one for melee and one for missiles. */
function readCharacter(combatant: Field, world: World): Entrant<Sheet> {
  const {
    classes: levels,
    hp,
    mp,
    shield,
    order,
    ownItems: particulars,
    ...rest
  } = combatant.without('spells').read(characterSchema);
  const known = oneOf(tablesOf(world).spells.wizard.map(({ id }) => id));
  const spells = combatant.at('spells').read(z.array(known, 'must be a list').default([]));
  const items = {
    sword: 1,
    sling: 1,
    ...(shield && { shield: 1 }),
    ...(rest.armor && { [rest.armor]: 1 }),
  };
  const armor = rest.armor ?? ownSuitAmong(particulars);
  const hero = newHero({ ...rest, levels, spells, armor, items, particulars, hp: 0 });
  const points = (pool: PoolId, ability: Ability): number =>
    meanOf(diceOf(hero, pool, world), modifierOf(hero, ability));
  const maxHp = hp ?? points('hd', 'constitution');
  const sheet = {
    ...hero,
    hp: maxHp,
    maxHp,
    maxMp: mp ?? points('md', magicAbility(hero, world)),
  };
  return { kind: 'character', art: 'cowled', sheet, character: true, habits: {} };
}

export function readEntrant(combatant: Field, world: World): Entrant<Sheet> {
  if (combatant.at('monster').value !== undefined) return readFoe(combatant);
  if (combatant.at('classes').value !== undefined) return readCharacter(combatant, world);
  return combatant.refuse(
    'needs either a monster, or the race, classes and abilities of a character',
  );
}
