import {
  colorSchema,
  COUNT,
  countSchema,
  either,
  faceSchema,
  flagSchema,
  goldSchema,
  type HeroFormat,
  listSchema,
  oneOf,
  particularsSchema,
  purchaseSchema,
  spellIdSchema,
  wearsWhatItHas,
  whole,
  wholeSchema,
  within,
} from '@dodeca/adventuring/public';
import { idSchema, inWords, LIMITS, nameSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_IDS } from '../creatures/abilities.ts';
import { CLASS_IDS, TOP_LEVEL } from '../creatures/classes.ts';
import { RACE_IDS } from '../creatures/races.ts';
import { ARMOR } from '../gear/armor.ts';
import { ITEM_IDS, LISTS } from '../gear/items.ts';
import { magicItemSchema } from '../gear/power-schemas.ts';
import { MOST_XP } from '../levels/experience.ts';
import { MOST_DICE, NUMBERS, SCORE } from '../overrides/numbers.ts';
import { spellSchema } from '../spells/schema.ts';
import type { Build } from './build.ts';
import { RACE_LOOKS } from './looks.ts';
import { HERO_FILE, type SavedHero } from './saving.ts';

// The shapes of a build and of a saved hero. Whether they keep the rules is asked afterwards.

const LIST_LENGTH = 200;

const listOf = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  listSchema(entry, LIST_LENGTH);

const setOf = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  listOf(entry).refine(
    (list) => new Set(list).size === list.length,
    'must not name anything twice',
  );

export const abilitiesSchema = z.record(
  z.enum(ABILITY_IDS),
  within(SCORE),
  `must be ${inWords(ABILITY_IDS)}`,
);

export const levelsSchema = z
  .partialRecord(
    z.enum(CLASS_IDS),
    wholeSchema(1, TOP_LEVEL),
    `must give a level for any of ${either(CLASS_IDS)}`,
  )
  .refine((levels) => Object.keys(levels).length > 0, 'must have at least one class');

const shared = {
  race: oneOf(RACE_IDS),
  spells: setOf(spellIdSchema),
  armor: idSchema.nullable(),
};

const NOT_CARRIED = { path: ['armor'], error: 'that is worn must be in the pack' };

const buildNamed = (name: z.ZodType<string>): z.ZodType<Build> =>
  z
    .strictObject({
      ...shared,
      name,
      art: faceSchema,
      color: colorSchema,
      classes: setOf(oneOf(CLASS_IDS)),
      order: setOf(wholeSchema(0, ABILITY_IDS.length - 1)).refine(
        (order) => order.length === ABILITY_IDS.length,
        'must give each ability one of the six scores',
      ),
      purchases: listOf(purchaseSchema(LISTS)),
    })
    .refine(({ armor, purchases }) => !armor || purchases.includes(armor), NOT_CARRIED);

export const buildSchema = buildNamed(nameSchema);

/** A build that may still lack its name. */
export const draftSchema = buildNamed(z.string().max(LIMITS.nameLength));

const savedHeroSchema: z.ZodType<SavedHero> = z
  .strictObject({
    ...shared,
    abilities: abilitiesSchema,
    levels: levelsSchema,
    xp: z.partialRecord(z.enum(CLASS_IDS), wholeSchema(0, MOST_XP)),
    hp: within(NUMBERS.hp),
    maxHp: within(NUMBERS['max-hp']),
    dead: flagSchema,
    maxMp: within(COUNT),
    mpSpent: within(whole(0, 9999)),
    castsUsed: within(whole(0, 9999)),
    ownSpells: listOf(spellSchema).optional(),
    toLearn: listOf(wholeSchema(1, MOST_DICE)),
    gold: goldSchema,
    items: z.partialRecord(z.enum(ITEM_IDS), countSchema),
    particulars: particularsSchema(LISTS, magicItemSchema),
    wields: idSchema.optional(),
  })
  .refine(wearsWhatItHas(ARMOR), NOT_CARRIED);

export const HERO_FORMAT: HeroFormat<SavedHero> = {
  ...HERO_FILE,
  game: 'an X-Dice',
  schema: savedHeroSchema,
  artFor: ({ race }) => RACE_LOOKS[race].art,
};
