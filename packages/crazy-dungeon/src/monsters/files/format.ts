import {
  ABILITIES_COLUMN,
  abilityLines,
  ATTACK_COLUMN,
  attackLine,
  type Column,
  DAMAGE_COLUMN,
  HP_COLUMN,
  isNothing,
  LOOKS_COLUMNS,
  type MonsterFormat,
  NAME_COLUMN,
  numberIn,
  plainLetters,
  titled,
  TRAIT_COLUMNS,
  wordsIn,
} from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../../abilities/terms.ts';
import { PHASE_OF_CLASS } from '../../combat/phases.ts';
import { MONSTER_TYPES } from '../../creatures/sheet.ts';
import { ATTACK_CLASSES, type OwnMonster, ownMonsterSchema, SIZES } from '../own-monsters.ts';

function typesIn(text: string): string[] {
  const types = wordsIn(text).map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));
  // One more than there are types is enough to be refused.
  return [...new Set(types)].slice(0, MONSTER_TYPES.length + 1);
}

const sizeIn = (text: string): string =>
  SIZES.find((size) => size.startsWith(plainLetters(text).replace(/\.$/, '') || 'medium')) ?? text;

function classIn(text: string): string {
  const letters = plainLetters(text)
    .replace(/[^\p{L}\d]/gu, '')
    .replace('ranged', 'missile');
  const spells = (each: (typeof ATTACK_CLASSES)[number]): boolean => {
    const words = each.split('/');
    return [words.join(''), words.toReversed().join(''), PHASE_OF_CLASS[each]].includes(letters);
  };
  return ATTACK_CLASSES.find(spells) ?? text;
}

function describe(monster: OwnMonster): string[] {
  const { name, size, types, challengeRank, scores, hp, armor, attacks } = monster;
  const numbers = Object.entries(scores).map(([score, value]) => `${titled(score)} ${value}`);
  return [
    `${name}: ${titled([size, ...types].join(' '))}, Challenge Rank ${challengeRank}`,
    `  ${hp} HP, armour ${armor}, ${numbers.join(', ')}`,
    ...attacks.map((each) =>
      attackLine(ABILITY_TERMS, `${each.name}: ${each.damage}`, each, `, ${titled(each.class)}`),
    ),
    ...abilityLines(ABILITY_TERMS, monster.abilities),
  ];
}

const number = (title: string, aliases: string): Column => ({
  title,
  aliases,
  valueOf: (text) => numberIn(text),
  needed: true,
});

export const MONSTER_FORMAT: MonsterFormat<OwnMonster> = {
  fields: {
    name: NAME_COLUMN,
    types: {
      title: 'Types',
      aliases: 'type, monster type, monster types, creature type, creature types, kind',
      valueOf: typesIn,
      without: 'no monster has a type',
      list: true,
      advice: () => ', or several of those, or be left empty',
    },
    size: {
      title: 'Size',
      aliases: 'monster size, creature size',
      valueOf: sizeIn,
      without: 'every monster is Medium',
    },
    challengeRank: number('Challenge Rank', 'cr, challenge, challenge rating, rank, level'),
    strength: number('Strength', 'str'),
    dexterity: number('Dexterity', 'dex'),
    mind: number('Mind', 'mnd'),
    spirit: number('Spirit', 'spi, spr, spt, spir'),
    hp: { ...HP_COLUMN, needed: true },
    armor: {
      title: 'Armor',
      aliases:
        'armour, arm, armor value, armour value, armor rating, armour rating, armor points, armour points, natural armor, natural armour, damage reduction, dr',
      valueOf: (text) => (isNothing(text) ? 0 : numberIn(text)),
      without: 'no monster has armour',
    },
    abilities: ABILITIES_COLUMN,
    ...LOOKS_COLUMNS,
  },
  attack: {
    attack: { ...ATTACK_COLUMN, valueOf: (text) => text },
    damage: DAMAGE_COLUMN,
    class: {
      title: 'Class',
      aliases: 'attack class, attacks class, atk class, weapon class, attack type, range, phase',
      valueOf: classIn,
    },
    ...TRAIT_COLUMNS,
  },
  schema: ownMonsterSchema,
  describe,
  assemble: ({ strength, dexterity, mind, spirit, ...rest }, attacks) => ({
    ...rest,
    scores: { strength, dexterity, mind, spirit },
    attacks: attacks.map(({ attack, ...others }) => ({ name: attack, ...others })),
  }),
  flatten: ({ scores, types, size, attacks, ...rest }) => ({
    fields: { ...rest, ...scores, types: titled(types.join(', ')), size: titled(size) },
    attacks: attacks.map(({ name, ...each }) => ({
      ...each,
      attack: name,
      class: titled(each.class),
    })),
  }),
};
