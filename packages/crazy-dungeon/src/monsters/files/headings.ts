// What people call a monster's fields. The first spelling is ours, and an earlier one wins a clash.
import { titled } from '../vocabulary.ts';

const FIELD_HEADINGS = {
  name: 'name, monster name, creature name, monster, creature',
  types: 'types, type, monster type, monster types, creature type, creature types, kind',
  size: 'size, monster size, creature size',
  challengeRank: 'challenge rank, cr, challenge, challenge rating, rank, level',
  strength: 'strength, str',
  dexterity: 'dexterity, dex',
  mind: 'mind, mnd',
  spirit: 'spirit, spi, spr, spt, spir',
  hp: 'hp, hit points, max hp, maximum hp, mhp, hit pts, health, hits',
  armor:
    'armor, armour, arm, armor value, armour value, armor rating, armour rating, armor points, armour points, natural armor, natural armour, damage reduction, dr',
  flavour: 'flavour, flavor, flavour text, flavor text',
  picture: 'picture',
  alias: 'alias, shown as',
};

const ATTACK_HEADINGS = {
  attack: 'attack, attack name, attacks, attacks name, atk, atk name, weapon, weapon name',
  damage: 'damage, dmg, attack damage, attacks damage, attack dmg, atk dmg, damage dice, dam',
  class: 'class, attack class, attacks class, atk class, weapon class, attack type, range, phase',
};

export type Field = keyof typeof FIELD_HEADINGS;
export type AttackField = keyof typeof ATTACK_HEADINGS;

export const FIELDS = Object.keys(FIELD_HEADINGS) as Field[];
export const ATTACK_FIELDS = Object.keys(ATTACK_HEADINGS) as AttackField[];

export const NEEDED: Field[] = [
  'name',
  'challengeRank',
  'strength',
  'dexterity',
  'mind',
  'spirit',
  'hp',
];

const HEADINGS = { ...FIELD_HEADINGS, ...ATTACK_HEADINGS };

export const headingOf = (field: Field | AttackField): string =>
  field === 'hp' ? 'HP' : titled(HEADINGS[field].split(',')[0] ?? '');

export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export interface Heading {
  field: Field | AttackField;
  /** Which attack it belongs to; null when it has no number. */
  number: number | null;
  /** 0 for our own spelling. */
  distance: number;
}

const SPELLINGS = new Map(
  [...FIELDS, ...ATTACK_FIELDS].flatMap((field) =>
    HEADINGS[field]
      .split(',')
      .map((spelling, distance) => [spelling.replaceAll(' ', ''), { field, distance }] as const),
  ),
);

export const isAttackField = (field: string): field is AttackField => field in ATTACK_HEADINGS;

const LONGEST_HEADING = 60;

/** Reads "Hit Points (max)", "scores.strength", "Dmg2" and "2nd attack" alike. */
export function readHeading(text: string): Heading | null {
  if (text.length > LONGEST_HEADING) return null;
  const plain = text.normalize('NFKC').toLowerCase();
  const letters = plain
    .replace(/\([^)]*\)|\[[^\]]*\]|\d(?:st|nd|rd|th)\b/g, '')
    .replace(/\P{L}/gu, '')
    .replace(/^scores|score$/, '');
  const spelling = SPELLINGS.get(letters);
  if (!spelling) return null;
  const digits = /\d+/.exec(plain.replace(/\([^)]{2,}\)/g, ''))?.[0];
  if (digits !== undefined && !isAttackField(spelling.field)) return null;
  return { ...spelling, number: digits === undefined ? null : Number(digits) };
}
