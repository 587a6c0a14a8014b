import { wholeSchema } from '@dodeca/adventuring/public';
import { textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_IDS } from '../creatures/abilities.ts';
import { CONDITION_IDS } from '../effects/conditions.ts';
import { SPELL_ART } from './lists.ts';
import { TRADITIONS, type Spell, type SpellLists, type Working } from './spell.ts';

const SPELL_LIMITS = {
  id: 30,
  name: 30,
  text: 300,
  level: 12,
  targets: 20,
  hd: 30,
  amount: 10,
  /** A day. */
  rounds: 8640,
  list: 80,
} as const;

const wordsSchema = (most: number): z.ZodType<string, string> =>
  z.string('must be text').pipe(textSchema(most));

export const spellIdSchema = z
  .string('must be text')
  .max(SPELL_LIMITS.id, `must be at most ${SPELL_LIMITS.id} characters`)
  .regex(/^[a-z0-9-]+$/, 'must be small letters, digits and hyphens');

const dice = z.enum(['half', 'all'], 'must be half or all');
const save = z.enum(ABILITY_IDS, 'must be an ability').nullable();
const rounds = wholeSchema(1, SPELL_LIMITS.rounds).nullable();
const condition = z.enum(CONDITION_IDS, 'must be a known condition');

const workingSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('damage'), dice, save }),
    z.strictObject({ kind: z.literal('healing'), dice }),
    z.strictObject({
      kind: z.literal('condition'),
      condition,
      mostHd: wholeSchema(1, SPELL_LIMITS.hd).nullable(),
      save,
      rounds,
    }),
    z.strictObject({
      kind: z.literal('modifier'),
      on: z.enum(['rolls', 'attack', 'defence', 'damage', 'save'], 'must be a kind of roll, or AC'),
      amount: wholeSchema(-SPELL_LIMITS.amount, SPELL_LIMITS.amount).refine(
        (amount) => amount !== 0,
        'must not be 0',
      ),
      save,
      rounds,
    }),
    z.strictObject({
      kind: z.literal('cure'),
      conditions: z
        .array(condition, 'must be a list')
        .min(1, 'must name at least one')
        .max(CONDITION_IDS.length, `must name at most ${CONDITION_IDS.length}`),
    }),
    z.strictObject({ kind: z.literal('raising') }),
    z.strictObject({ kind: z.literal('judgement') }),
  ],
  'must be something that a spell can do',
) satisfies z.ZodType<Working>;

const spellSchema = z
  .strictObject({
    id: spellIdSchema,
    name: wordsSchema(SPELL_LIMITS.name),
    art: z.enum(SPELL_ART, 'must be one of the pictures for spells'),
    level: wholeSchema(1, SPELL_LIMITS.level),
    text: wordsSchema(SPELL_LIMITS.text),
    target: z.enum(['foe', 'friend', 'self', 'none'], 'must be foe, friend, self or none'),
    most: wholeSchema(1, SPELL_LIMITS.targets),
    does: workingSchema,
  })
  .refine(({ target, does }) => target !== 'none' || does.kind === 'judgement', {
    path: ['target'],
    error: 'must be somebody, unless the spell is left to the GM’s judgement',
  })
  .refine(({ target, does }) => does.kind !== 'raising' || target === 'friend', {
    path: ['target'],
    error: 'must be friends, for a spell that raises the dead',
  }) satisfies z.ZodType<Spell>;

const listSchema = z
  .array(spellSchema, 'must be a list')
  .max(SPELL_LIMITS.list, `must have at most ${SPELL_LIMITS.list} spells`);

export const spellListsSchema = z
  .strictObject({ wizard: listSchema, cleric: listSchema })
  .superRefine((lists, context) => {
    const [taken, names] = [new Set<string>(), new Set<string>()];
    for (const tradition of TRADITIONS) {
      for (const [index, { id, name }] of lists[tradition].entries()) {
        const path = [tradition, index, 'id'];
        if (taken.has(id))
          context.addIssue({ code: 'custom', path, message: 'is another spell’s' });
        taken.add(id);
        if (names.has(name.toLowerCase()))
          context.addIssue({
            code: 'custom',
            path: [tradition, index, 'name'],
            message: 'is another spell’s',
          });
        names.add(name.toLowerCase());
      }
    }
  }) satisfies z.ZodType<SpellLists>;
