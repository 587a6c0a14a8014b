// Abilities as files and commands give them. Each message reads on from the name of its field.
import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { damageSchema, monsterName, oneOf } from '../monsters/fields.ts';
import { flagSchema, listSchema, wholeSchema } from '../schemas.ts';
import {
  type Ability,
  ABILITY_LIMITS as MOST,
  type AttackTraits,
  OCCASIONS,
  REACHES,
  RECHARGE_DIE,
  type Working,
} from './ability.ts';
import { isScalable } from './scales.ts';

/** One game's own words in the language. */
export interface AbilityTerms {
  /** The names of what a save can roll, by id. */
  scores: Record<string, string>;
  /** What a save must make, where the game has one number for all. */
  usualTn: number | null;
  /** What a modifier can bear on, in words. */
  modifiers: Record<string, string>;
  /** The names of the attack classes, where a game has them. */
  classes: Record<string, string>;
  /** Its creatures have Hit Dice, which can limit a condition. */
  hitDice?: true;
  /** Only for spells: how an amount can grow with the caster, in words that follow it, such as "per Rank". */
  scales?: Record<string, string>;
  /** The abilities are an item's, and its bearer is the one who has them. */
  ofItem?: true;
  /** Says so many rounds, where the game has a better way than to count them. */
  span?(rounds: number): string;
}

export interface AbilitySchemas {
  effects: z.ZodType<Working[]>;
  ability: z.ZodType<Ability>;
  abilities: z.ZodType<Ability[]>;
  /** Picks them from among an attack's other fields. */
  traits: z.ZodType<AttackTraits>;
  /** To spread into the shape of an attack. */
  attack: {
    [Key in keyof Required<AttackTraits>]: z.ZodOptional<z.ZodType<Required<AttackTraits>[Key]>>;
  };
}

const words = (most: number): z.ZodType<string> =>
  z.string('must be text').normalize().pipe(textSchema(most));
const word = words(MOST.word);
const flag = flagSchema.optional();

const limited = {
  uses: wholeSchema(1, MOST.uses).optional(),
  recharge: wholeSchema(2, RECHARGE_DIE).optional(),
};
const most = wholeSchema(1, MOST.targets).optional();

export const areaSchema = z
  .strictObject({
    shape: oneOf(['circle', 'cone', 'line']),
    size: wholeSchema(1, MOST.area),
  })
  .optional();

export const scaleSchema = ({ scales }: AbilityTerms): z.ZodOptional<z.ZodType<string>> =>
  (scales ? oneOf(Object.keys(scales)) : z.never('is only for spells')).optional();

export const NOT_SCALABLE = `must be a number or up to ${MOST.scaledDice} like dice, such as 1d6 or 2d4+1, to grow with the caster`;

const grows = [
  ({ amount, scale }: { amount: string; scale?: string }): boolean => !scale || isScalable(amount),
  { path: ['amount'], error: NOT_SCALABLE },
] satisfies [unknown, unknown];

function effectsSchema(terms: AbilityTerms): z.ZodType<Working[]> {
  const { scores, usualTn, modifiers, hitDice } = terms;
  const rolled = { amount: damageSchema, scale: scaleSchema(terms) };
  const tn = wholeSchema(0, MOST.tn);
  const plainSave = z.strictObject(
    { score: oneOf(Object.keys(scores)), tn: usualTn === null ? tn : tn.optional() },
    'must have a score and a tn',
  );
  const save = plainSave.optional();
  const aimed = { fallen: flag };
  const lingering = { ...aimed, rounds: wholeSchema(1, MOST.rounds).optional() };
  const recurring = [
    z
      .strictObject({
        kind: z.literal('damage'),
        ...rolled,
        of: word.optional(),
        save: plainSave.extend({ halves: flag }).optional(),
        drains: flag,
        ...aimed,
      })
      .refine(...grows),
    z.strictObject({ kind: z.literal('heal'), ...rolled, ...aimed }).refine(...grows),
  ] as const;
  const eachRound = listSchema(
    z.discriminatedUnion('kind', recurring, 'must be damage or heal'),
    MOST.effects,
  );
  const effect = z.discriminatedUnion(
    'kind',
    [
      ...recurring,
      z.strictObject({
        kind: z.literal('condition'),
        name: word,
        art: idSchema.optional(),
        save,
        eachRound: eachRound.optional(),
        losesTurns: flag,
        mostHd: (hitDice
          ? wholeSchema(1, MOST.hitDice)
          : z.never('is not used in this game')
        ).optional(),
        ...lingering,
      }),
      z.strictObject({
        kind: z.literal('modifier'),
        on: oneOf(Object.keys(modifiers)),
        amount: wholeSchema(-MOST.modifier, MOST.modifier).refine(Boolean, 'must not be 0'),
        save,
        ...lingering,
      }),
      z.strictObject({
        kind: z.literal('resist'),
        of: word,
        times: z.literal([0, 0.5, 2], 'must be 0, 0.5 or 2'),
        ...lingering,
      }),
      z.strictObject({
        kind: z.literal('cure'),
        names: listSchema(word, MOST.abilities).refine(([one]) => one, 'must name at least one'),
        ...aimed,
      }),
      z.strictObject({ kind: z.literal('raise') }),
      z.strictObject({ kind: z.literal('summon'), monster: words(64), count: damageSchema }),
    ],
    'must be damage, heal, condition, modifier, resist, cure, raise or summon',
  );
  return listSchema(effect, MOST.effects);
}

function checkSense({ when, to, does, text }: Ability, context: z.RefinementCtx): void {
  const fault = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  if (does.length === 0 && !text) fault(['does'], 'must have an effect, unless there is a text');
  if (when === 'round-ends' && to === 'other')
    fault(['to'], 'must be self, foes or friends, since the end of a round has no other');
  if (when !== 'always') return;
  if (to !== 'self') fault(['to'], 'must be self, for what is always so');
  for (const [index, { kind }] of does.entries())
    if (kind !== 'modifier' && kind !== 'resist')
      fault(['does', index, 'kind'], 'must be modifier or resist, for what is always so');
}

const USUAL_REACH: Record<Ability['when'], Ability['to']> = {
  turn: 'other',
  always: 'self',
  hits: 'other',
  'is-hit': 'other',
  falls: 'foes',
  'round-ends': 'self',
};

export function abilitySchemas(terms: AbilityTerms): AbilitySchemas {
  const effects = effectsSchema(terms);
  const classes = Object.keys(terms.classes);
  const ability = z
    .strictObject({
      name: monsterName,
      text: words(MOST.text).optional(),
      art: idSchema.optional(),
      when: oneOf(OCCASIONS).default('always'),
      to: oneOf(REACHES).optional(),
      does: effects.default([]),
      class: (classes[0] ? oneOf(classes) : z.never('is not used in this game')).optional(),
      most,
      area: areaSchema,
      ...limited,
    })
    .transform((given): Ability => ({ ...given, to: given.to ?? USUAL_REACH[given.when] }))
    .superRefine(checkSense);
  const attack = {
    of: word.optional(),
    strikes: wholeSchema(1, MOST.strikes).optional(),
    most,
    onHit: effects.optional(),
    ...limited,
  };
  return {
    effects,
    ability,
    abilities: listSchema(ability, MOST.abilities),
    traits: z.object(attack),
    attack,
  };
}
