// A monster as files and commands give it. Each message reads on from the name of its field.
import {
  damageSchema,
  looksFields,
  MONSTER_LIMITS,
  monsterName,
  oneOf,
  within,
} from '@dodeca/adventuring/public';
import { z } from 'zod';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import { type NumberId, NUMBERS } from '../overrides/numbers.ts';
import { ATTACK_CLASSES, SIZES } from './vocabulary.ts';

const whole = (number: NumberId): z.ZodNumber => within(NUMBERS[number]);

const attackSchema = z.strictObject(
  { name: monsterName, damage: damageSchema, class: oneOf(ATTACK_CLASSES) },
  'must have a name, damage and a class, and nothing else',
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
});

export const ownMonsterSchema = statBlockSchema.extend(looksFields);
