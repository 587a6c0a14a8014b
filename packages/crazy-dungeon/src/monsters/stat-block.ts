// A monster as files and commands give it. Each message reads on from the name of its field.
import { parseFormula } from '@dodeca/dice';
import { nameSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { NUMBERS, type NumberId } from '../overrides/numbers.ts';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import { PICTURES } from './pictures.ts';
import { ATTACK_CLASSES, either, MONSTER_LIMITS, SIZES } from './vocabulary.ts';

function whole(number: NumberId): z.ZodNumber {
  const { least, most } = NUMBERS[number];
  const demand = `must be a whole number from ${least} to ${most}`;
  return z
    .number(demand)
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, demand);
}

export const oneOf = <const Word extends string>(words: readonly Word[]): z.ZodType<Word, Word> =>
  z.enum(words, `must be ${either(words)}`);

const FORMULA = 'must be a formula such as 2d6+1';

const damageSchema = z
  .union([z.string(), z.number().transform(String)], FORMULA)
  .pipe(textSchema(MONSTER_LIMITS.formulaLength))
  .transform((written, context) => {
    const parsed = parseFormula(written);
    if (!parsed.ok) context.addIssue(`${FORMULA}. ${parsed.reason.replace(/\.$/, '')}`);
    // The dice take stray words for a comment, which would turn "2 dice" into 2 without a sign.
    else if (parsed.formula.comment)
      context.addIssue(`must be a formula alone. Leave out “${parsed.formula.comment}”`);
    else if (parsed.formula.mostDice > MONSTER_LIMITS.damageDice)
      context.addIssue(`can roll at most ${MONSTER_LIMITS.damageDice} dice`);
    else return parsed.formula.text;
    return z.NEVER;
  });

// A Mac writes "é" as two characters, which would make two monsters of one name.
const text = z.string('must be text').normalize();
const name = text.pipe(nameSchema);

export const attackSchema = z.strictObject(
  { name, damage: damageSchema, class: oneOf(ATTACK_CLASSES) },
  'must have a name, damage and a class, and nothing else',
);

/** Encounter files leave the name out: `statBlockSchema.omit({ name: true })`. */
export const statBlockSchema = z.strictObject({
  name,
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

export const ownMonsterSchema = statBlockSchema.extend({
  flavour: text.pipe(textSchema(MONSTER_LIMITS.flavourLength)).optional(),
  picture: text.refine((art) => PICTURES.includes(art), 'is not one of the set').optional(),
  /** What players know it as. */
  alias: name.optional(),
});
