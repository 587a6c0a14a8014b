import {
  ABILITY_LIMITS,
  checkAim,
  damageSchema,
  isScalable,
  listSchema,
  NOT_SCALABLE,
  oneOf,
  sameWord,
  scaleSchema,
  SPELL_LIMITS,
  spellFields,
  spellIdSchema,
  wholeSchema,
} from '@dodeca/adventuring/public';
import { textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_SCHEMAS } from '../abilities/schemas.ts';
import { ATTACK_CLASSES } from '../monsters/own-monsters.ts';
import { NUMBERS } from '../overrides/numbers.ts';
import {
  counterpartOf,
  type OwnPower,
  type OwnSpell,
  type OwnTalents,
  SPELL_TERMS,
} from './own.ts';
import { SPELLS } from './spells.ts';
import { POWERS } from './talents.ts';

export const TOP_RANK = NUMBERS.rank.most;

/** So that it is no other option's. */
export const ownIdSchema = spellIdSchema.startsWith('house-', 'must begin with "house-"');

const isNew =
  (listed: Record<string, { name: string }>) =>
  ({ name }: { name: string }): boolean =>
    !Object.values(listed).some((each) => sameWord(each.name, name));

const attackSchema = z
  .strictObject({
    class: oneOf(ATTACK_CLASSES),
    damage: damageSchema,
    scale: scaleSchema(SPELL_TERMS),
    of: textSchema(ABILITY_LIMITS.word).optional(),
  })
  .refine(({ damage, scale }) => !scale || isScalable(damage), {
    path: ['damage'],
    error: NOT_SCALABLE,
  });

export const ownSpellSchema: z.ZodType<OwnSpell> = z
  .strictObject({
    ...spellFields(SPELL_TERMS),
    id: ownIdSchema,
    fromRank: wholeSchema(1, TOP_RANK),
    attack: attackSchema.optional(),
  })
  .superRefine(checkAim)
  .refine(({ attack, target }) => !attack || target === 'foe', {
    path: ['target'],
    error: 'must be foes, for a spell that is rolled to hit',
  })
  .refine(({ attack, area }) => !attack || !area, {
    path: ['area'],
    error: 'is not for a spell that is rolled to hit',
  })
  .refine(isNew(SPELLS), { path: ['name'], error: 'is that of one of the game’s spells' });

/** An ability, with an id. */
export const ownPowerSchema: z.ZodType<OwnPower> = z
  .looseObject({ id: ownIdSchema })
  .transform(({ id, ...given }, context): OwnPower => {
    const { data, error } = ABILITY_SCHEMAS.ability.safeParse(given);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
    return data ? { id, ...data } : z.NEVER;
  })
  .refine(isNew(POWERS), { path: ['name'], error: 'is that of one of the game’s Powers' });

/** No two have one id or one name. */
const listOf = <One extends OwnSpell | OwnPower>(
  one: z.ZodType<One>,
  noun: string,
): z.ZodType<One[]> =>
  listSchema(one, SPELL_LIMITS.list).refine(
    (all) =>
      all.every(
        (each) =>
          counterpartOf(each, all) === each &&
          all.find(({ name }) => sameWord(name, each.name)) === each,
      ),
    `must not name a ${noun} twice`,
  );

/** To spread into the shape of a build or of a saved hero. */
export const taughtFields = {
  ownSpells: listOf(ownSpellSchema, 'spell').optional(),
  ownPower: ownPowerSchema.optional(),
};

/** An encounter file's `house`. */
export const ownTalentsSchema: z.ZodType<OwnTalents> = z.strictObject(
  {
    spells: listOf(ownSpellSchema, 'spell').default([]),
    powers: listOf(ownPowerSchema, 'Power').default([]),
  },
  'must be an object with spells or powers',
);
