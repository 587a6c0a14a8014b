// A combatant of an encounter file. The file is the GM's word, so the builder's budgets do not apply.
import { readMonster } from '@dodeca/adventuring';
import {
  COUNT,
  countOf,
  enteredItems,
  FIRST_MORNING,
  type Lot,
  oneOf,
  ownSuitAmong,
  writeCount,
} from '@dodeca/adventuring/public';
import type { Entrant, Field } from '@dodeca/engine';
import { z } from 'zod';
import { BESTIARY } from '../bestiary/bestiary.ts';
import { newMonster } from '../bestiary/entry.ts';
import { SECOND_SHOT_HABIT } from '../combat/second-shot.ts';
import { newHero } from '../creatures/new-hero.ts';
import { RACE_IDS } from '../creatures/races.ts';
import { ROLE_IDS, ROLES } from '../creatures/roles.ts';
import { type Hero, type Monster, MONSTER_TYPES, type Sheet } from '../creatures/sheet.ts';
import { ARMOR_HABIT } from '../damage/armor-spell.ts';
import { ARMOR_IDS } from '../gear/armor.ts';
import { ARMS_TERMS } from '../gear/arms.ts';
import { ITEM_SHAPE } from '../gear/item-schemas.ts';
import { ITEM_IDS, type Items } from '../gear/items.ts';
import { statBlockSchema } from '../monsters/own-monsters.ts';
import { NUMBERS } from '../overrides/numbers.ts';
import { type OwnTalents, ownTalentsOf, taught, type Taught } from '../talents/own.ts';
import { SPELL_IDS } from '../talents/spells.ts';
import { MOVE_IDS, POWER_IDS, STAFF_IDS } from '../talents/talents.ts';
import type { World } from '../world.ts';
import { flag } from './instruction.ts';

const RANK = `must be from 1 to ${NUMBERS.rank.most}, in halves`;
const PIECES = `must be a whole number from 0 to ${COUNT.most}`;

const blockSchema = z.strictObject(
  statBlockSchema.partial({ name: true }).shape,
  'must be a bestiary id or a stat block',
);

const characterSchema = z.strictObject({
  role: oneOf(ROLE_IDS),
  race: oneOf(RACE_IDS),
  rank: z.number(RANK).min(1, RANK).max(NUMBERS.rank.most, RANK).multipleOf(0.5, RANK).default(1),
  scores: statBlockSchema.shape.scores,
  hp: statBlockSchema.shape.hp.optional(),
  armor: oneOf(ARMOR_IDS).nullable().default(null),
  items: z
    .record(
      z.string(),
      z.int(PIECES).min(0, PIECES).max(COUNT.most, PIECES),
      'must give a number of pieces for each id',
    )
    .default({}),
  move: oneOf(MOVE_IDS).nullable().default(null),
  favoredEnemy: oneOf(MONSTER_TYPES).nullable().default(null),
  staff: oneOf(STAFF_IDS).nullable().default(null),
  ownItems: enteredItems(ARMS_TERMS, ITEM_SHAPE),
  castArmor: flag,
  order: z.unknown().optional(),
});

/** Its Power and spells, each the game's or one of the file's house rules. */
function readTalents(
  combatant: Field,
  { spells: house, powers }: OwnTalents,
): Pick<Hero, 'power' | 'spells'> & Taught {
  const idsOf = (list: { id: string }[]): string[] => list.map(({ id }) => id);
  const power = combatant.at('power').read(oneOf([...POWER_IDS, ...idsOf(powers)]).nullish());
  const spells = combatant.at('spells').read(
    z
      .array(oneOf([...SPELL_IDS, ...idsOf(house)]), 'must be a list')
      .max(100, 'is too long')
      .default([]),
  );
  return {
    power: POWER_IDS.find((id) => id === power) ?? null,
    spells: spells.flatMap((id) => SPELL_IDS.filter((each) => each === id)),
    ...taught(
      house.filter(({ id }) => spells.includes(id)),
      powers.find(({ id }) => id === power),
    ),
  };
}

function readBlock(field: Field): { kind: string; sheet: Monster } {
  const { name = 'monster', ...block } = field.read(blockSchema);
  return { kind: name, sheet: newMonster(block) };
}

function readItems(field: Field, counts: Record<string, number>): Items {
  const items: Items = {};
  for (const [word, count] of Object.entries(counts)) {
    const id =
      ITEM_IDS.find((each) => each === word) ??
      field.at(word).refuse(`is not an item. The items are ${ITEM_IDS.join(', ')}`);
    writeCount(items, id, count);
  }
  return items;
}

const standing = (always: boolean | undefined): string => (always ? 'always' : 'never');

function readCharacter(combatant: Field, world: World): Entrant<Sheet> {
  const {
    castArmor,
    order,
    hp: given,
    items: counts,
    ownItems,
    ...choices
  } = combatant.without('power', 'spells').read(characterSchema);
  const talents = readTalents(combatant, ownTalentsOf(world));
  if (talents.power === 'favored-enemy' && !choices.favoredEnemy) {
    combatant.at('favoredEnemy').read(oneOf(MONSTER_TYPES));
  }
  const items = readItems(combatant.at('items'), counts);
  for (const id of [choices.armor, choices.staff && ('staff' as const)]) {
    if (id) writeCount(items, id, Math.max(1, countOf(items, id)));
  }
  const hp = given ?? ROLES[choices.role].hp;
  const lit = combatant.at('order').at('attack').value === 'torch' && countOf(items, 'torch') > 0;
  const particulars: Lot[] = lit ? [{ item: 'torch', count: 1, litAt: FIRST_MORNING }] : [];
  particulars.push(...ownItems);
  const armor = choices.armor ?? ownSuitAmong(ownItems);
  const sheet = newHero({
    ...choices,
    ...talents,
    armor,
    items,
    particulars,
    gold: 0,
    hp,
    maxHp: hp,
  });

  // One that is left to itself is asked each time; one under orders does only what they say.
  const free = order === undefined;
  const habits = {
    [SECOND_SHOT_HABIT]: 'ask',
    [ARMOR_HABIT]: free && castArmor === undefined ? 'ask' : standing(castArmor),
    warlock: free ? 'ask' : standing(combatant.at('order').at('warlock').read(flag)),
  };
  return { kind: choices.role, art: 'cowled', sheet, character: true, habits };
}

export function readEntrant(combatant: Field, world: World): Entrant<Sheet> {
  if (combatant.at('monster').value !== undefined)
    return readMonster(combatant, BESTIARY, readBlock);
  if (combatant.at('role').value !== undefined) return readCharacter(combatant, world);
  return combatant.refuse('needs either a monster, or the role, race and scores of a character');
}
