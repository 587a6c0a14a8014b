import {
  damageSchema,
  looksFields,
  MONSTER_LIMITS,
  monsterName,
  oneOf,
  ownPicture,
  within,
} from '@dodeca/adventuring/public';
import { z } from 'zod';
import { ABILITY_SCHEMAS } from '../abilities/schemas.ts';
import { type AttackClass, PHASE_OF_CLASS } from '../combat/phases.ts';
import type { Size } from '../creatures/races.ts';
import { MONSTER_TYPES, type MonsterType } from '../creatures/sheet.ts';
import { type NumberId, NUMBERS } from '../overrides/numbers.ts';

export const SIZES = ['small', 'medium', 'large', 'huge'] as const satisfies Size[];

/** In the order of the round. */
export const ATTACK_CLASSES = Object.keys(PHASE_OF_CLASS) as AttackClass[];

// A monster as files and commands give it. Each message reads on from the name of its field.

const whole = (number: NumberId): z.ZodNumber => within(NUMBERS[number]);

export const attackSchema = z.strictObject(
  {
    name: monsterName,
    damage: damageSchema,
    class: oneOf(ATTACK_CLASSES),
    ...ABILITY_SCHEMAS.attack,
  },
  'must have a name, damage and a class',
);

/** Encounter files leave the name out: `statBlockSchema.omit({ name: true })`. */
export const statBlockSchema = z.strictObject({
  name: monsterName,
  types: z
    .array(oneOf(MONSTER_TYPES), 'must be a list, which may be empty')
    .transform((types) => [...new Set(types)]),
  size: oneOf(SIZES),
  challengeRank: whole('challenge-rank'),
  scores: z.strictObject(
    {
      strength: whole('strength'),
      dexterity: whole('dexterity'),
      mind: whole('mind'),
      spirit: whole('spirit'),
    },
    'must be strength, dexterity, mind and spirit',
  ),
  hp: whole('max-hp'),
  armor: whole('armor'),
  attacks: z
    .array(attackSchema, 'must be a list, which may be empty')
    .max(MONSTER_LIMITS.attacks, `can be at most ${MONSTER_LIMITS.attacks}`),
  abilities: ABILITY_SCHEMAS.abilities.optional(),
});

export const ownMonsterSchema = statBlockSchema.extend(looksFields);

/** A monster as a GM writes it, in the editor or in a file. */
export type OwnMonster = z.output<typeof ownMonsterSchema>;

/** By id. */
export type OwnMonsters = Record<string, OwnMonster>;

const PICTURE_OF_TYPE: Record<MonsterType | 'none', string> = {
  undead: 'skull-crack',
  aberration: 'eyestalk',
  outsider: 'devil-mask',
  monstrosity: 'monster-grasp',
  plant: 'carnivorous-plant',
  animal: 'wolf-head',
  none: 'hooded-figure',
};

export const pictureOf = (monster: Pick<OwnMonster, 'name' | 'types' | 'picture'>): string =>
  ownPicture(monster) ?? PICTURE_OF_TYPE[monster.types[0] ?? 'none'];
