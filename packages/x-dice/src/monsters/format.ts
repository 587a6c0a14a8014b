import {
  ABILITIES_COLUMN,
  abilityLines,
  ATTACK_COLUMN,
  attackLine,
  DAMAGE_COLUMN,
  HP_COLUMN,
  isNothing,
  LOOKS_COLUMNS,
  NAME_COLUMN,
  numberIn,
  TRAIT_COLUMNS,
  wordsIn,
  type MonsterFormat,
} from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import { poolText } from '../rolls/pool-roll.ts';
import { ownMonsterSchema, RULED_TAGS, type OwnMonster } from './own-monsters.ts';

const optionalNumber = (text: string, mayBeThousands = false): number | string | undefined =>
  isNothing(text) ? undefined : numberIn(text, mayBeThousands);

/** The rules must find "Orcs" and "Goblins" too. */
export const tagsIn = (text: string): string[] => [
  ...new Set(wordsIn(text).map((word) => RULED_TAGS.find((tag) => word === `${tag}s`) ?? word)),
];

function describe(monster: OwnMonster): string[] {
  const { name, hd, sd = 1, ac, hp, attack = 'Attack', damage, tags } = monster;
  return [
    `${name}: ${[`${hd} HD`, ...tags].join(', ')}`,
    `  ${hp ?? poolText(hd)} HP, AC ${ac}, ${sd} SD`,
    attackLine(ABILITY_TERMS, `${attack}: ${damage}`, monster),
    ...abilityLines(ABILITY_TERMS, monster.abilities),
  ];
}

export const MONSTER_FORMAT: MonsterFormat<OwnMonster> = {
  fields: {
    name: NAME_COLUMN,
    hd: {
      title: 'HD',
      aliases: 'hit dice, hit die, level',
      valueOf: (text) => numberIn(text.replace(/\s*(?:hd|d6)$/i, '')),
      needed: true,
    },
    ac: {
      title: 'AC',
      aliases: 'armor class, armour class, ascending ac, aac, armor, armour',
      valueOf: (text) => numberIn(text),
      needed: true,
    },
    damage: { ...DAMAGE_COLUMN, needed: true },
    hp: { ...HP_COLUMN, valueOf: (text) => optionalNumber(text, true) },
    tags: {
      title: 'Tags',
      aliases: 'tag, types, type, kind, keywords',
      valueOf: tagsIn,
      without: 'no monster is undead, an orc or a goblin',
      list: true,
    },
    sd: { title: 'SD', aliases: 'skill dice, skill die', valueOf: (text) => optionalNumber(text) },
    attack: ATTACK_COLUMN,
    ...TRAIT_COLUMNS,
    abilities: ABILITIES_COLUMN,
    ...LOOKS_COLUMNS,
  },
  attack: {},
  schema: ownMonsterSchema,
  describe,
  assemble: (fields) => fields,
  flatten: ({ tags, ...rest }) => ({
    fields: { ...rest, tags: tags.join(', ') },
    attacks: [],
  }),
};
