import {
  damageSchema,
  looksFields,
  monsterName,
  ownPicture,
  within,
} from '@dodeca/adventuring/public';
import { z } from 'zod';
import { ABILITY_SCHEMAS } from '../abilities/schemas.ts';
import { NUMBERS } from '../overrides/numbers.ts';

// A monster as files and commands give it. Each message reads on from the name of its field.

const MOST_TAGS = 8;

/** The tags that a rule looks for. */
export const RULED_TAGS = ['undead', 'orc', 'goblin'] as const;

/** An editor's emptied field is the same as one that is left out. */
const unlessEmpty = <Value>(
  schema: z.ZodType<Value>,
): z.ZodOptional<z.ZodType<Value | undefined>> =>
  z
    .preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional())
    .optional();

const tagSchema = z
  .string('must be text')
  .trim()
  .toLowerCase()
  .normalize()
  .regex(/^\p{L}[\p{L}\p{M}-]{0,19}$/u, 'must be single words of at most 20 letters');

export const statBlockSchema = z.strictObject(
  {
    hd: within(NUMBERS.hd),
    ac: within(NUMBERS.ac),
    damage: damageSchema,
    /** Without it, each one that is placed rolls its HD. */
    hp: unlessEmpty(within(NUMBERS['max-hp'])),
    tags: z
      .array(tagSchema, 'must be a list, which may be empty')
      .max(MOST_TAGS, `can be at most ${MOST_TAGS}`)
      .transform((tags) => [...new Set(tags)])
      .default([]),
    sd: unlessEmpty(within(NUMBERS.sd)),
    attack: unlessEmpty(monsterName),
    ...ABILITY_SCHEMAS.attack,
    abilities: ABILITY_SCHEMAS.abilities.optional(),
  },
  'must be a bestiary id or a stat block',
);

export const ownMonsterSchema = z.strictObject({
  name: monsterName,
  ...statBlockSchema.shape,
  ...looksFields,
});

/** A monster as a GM writes it, in the editor or in a file. */
export type OwnMonster = z.output<typeof ownMonsterSchema>;

const PICTURE_OF_TAG = new Map([
  ['undead', 'skull-crack'],
  ['orc', 'orc-head'],
  ['goblin', 'goblin'],
  ['animal', 'wolf-head'],
]);

export const pictureOf = (monster: Pick<OwnMonster, 'name' | 'tags' | 'picture'>): string =>
  ownPicture(monster) ??
  monster.tags.flatMap((tag) => PICTURE_OF_TAG.get(tag) ?? [])[0] ??
  'monster-grasp';
