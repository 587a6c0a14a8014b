import {
  colorSchema,
  COUNT,
  faceSchema,
  flagSchema,
  type HeroFormat,
  listSchema,
  particularsSchema,
  purchaseSchema,
  wearsWhatItHas,
  within,
} from '@dodeca/adventuring/public';
import { idSchema, LIMITS, nameSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { SKILL_IDS } from '../checks/skills.ts';
import { RACE_IDS } from '../creatures/races.ts';
import { ROLE_IDS } from '../creatures/roles.ts';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import { ARMOR } from '../gear/armor.ts';
import { ownItemSchema } from '../gear/item-schemas.ts';
import { ITEM_IDS, LISTS } from '../gear/items.ts';
import { NUMBERS } from '../overrides/numbers.ts';
import { taughtFields } from '../talents/own-schemas.ts';
import { SPELL_IDS } from '../talents/spells.ts';
import { MOVE_IDS, POWER_IDS, STAFF_IDS } from '../talents/talents.ts';
import type { Build } from './build.ts';
import { RACE_LOOKS } from './looks.ts';
import { HERO_FILE, type SavedHero } from './saving.ts';
import { subjectKey, TOPIC_LENGTH } from './training.ts';

// The shapes of a build and of a saved hero. Whether they keep the rules is asked afterwards.

const LIST_LENGTH = 100;

const oneOf = <const Id extends string>(ids: readonly Id[]): z.ZodType<Id> =>
  z.enum(ids, `must be one of ${ids.join(', ')}`);

const listOf = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  listSchema(entry, LIST_LENGTH);

const score = within(NUMBERS.strength);
const scores = z.strictObject({ strength: score, dexterity: score, mind: score, spirit: score });

const training = z
  .strictObject({
    skill: oneOf(SKILL_IDS),
    topic: textSchema(TOPIC_LENGTH).optional(),
    ranks: within({ least: 1, most: 99, step: 1 }),
  })
  .refine(({ skill, topic }) => (skill === 'knowledge') === (topic !== undefined), {
    path: ['topic'],
    error: 'is needed for Knowledge, and for no other skill',
  });

const shared = {
  role: oneOf(ROLE_IDS),
  race: oneOf(RACE_IDS),
  skills: listOf(training).refine(
    (skills) => new Set(skills.map(subjectKey)).size === skills.length,
    'must not name a skill twice',
  ),
  move: oneOf(MOVE_IDS).nullable(),
  power: oneOf(POWER_IDS).nullable(),
  favoredEnemy: oneOf(MONSTER_TYPES).nullable(),
  staff: oneOf(STAFF_IDS).nullable(),
  spells: listOf(oneOf(SPELL_IDS)),
  ...taughtFields,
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
      points: scores,
      purchases: listOf(purchaseSchema(LISTS)),
    })
    .refine(({ armor, purchases }) => !armor || purchases.includes(armor), NOT_CARRIED);

export const buildSchema = buildNamed(nameSchema);

/** A build that may still lack its name. */
export const draftSchema = buildNamed(z.string().max(LIMITS.nameLength));

const savedHeroSchema: z.ZodType<SavedHero> = z
  .strictObject({
    ...shared,
    rank: within(NUMBERS.rank),
    scores,
    hp: within(NUMBERS.hp),
    maxHp: within(NUMBERS['max-hp']),
    dead: flagSchema,
    castsUsed: within(COUNT),
    clawsUsed: within(COUNT),
    gold: within(NUMBERS.gold),
    items: z.partialRecord(z.enum(ITEM_IDS), within({ ...COUNT, least: 1 })),
    particulars: particularsSchema(LISTS, ownItemSchema),
    wields: idSchema.optional(),
  })
  .refine(wearsWhatItHas(ARMOR), NOT_CARRIED);

export const HERO_FORMAT: HeroFormat<SavedHero> = {
  ...HERO_FILE,
  game: 'a Crazy Dungeon',
  schema: savedHeroSchema,
  artFor: ({ race }) => RACE_LOOKS[race].art,
};
