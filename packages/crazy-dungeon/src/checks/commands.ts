import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { SCORE_IDS } from '../creatures/scores.ts';
import { type Check, CHECK_LIMITS } from './check.ts';
import { SKILL_IDS } from './skills.ts';

function whole(least: number, most: number): z.ZodInt {
  const demand = `must be a whole number from ${least} to ${most}`;
  return z.int(demand).min(least, demand).max(most, demand);
}

const check = z
  .strictObject({
    skill: z.enum(SKILL_IDS, 'is not one of the nine').optional(),
    topic: textSchema(CHECK_LIMITS.topicLength).optional(),
    score: z.enum(SCORE_IDS, 'is not one of the four').optional(),
    swimming: z.boolean('must be true or false').optional(),
  })
  .refine(({ skill, topic }) => !topic || skill === 'knowledge', 'has a topic only for Knowledge')
  .transform(({ skill, ...rest }, context): Check => {
    if (skill) return { skill, ...rest };
    if (rest.score) return { ...rest, score: rest.score };
    context.addIssue({ code: 'custom', message: 'needs a score or a skill' });
    return z.NEVER;
  });

const tn = whole(0, CHECK_LIMITS.tn).optional();

const modifier = z
  .strictObject({
    name: textSchema(CHECK_LIMITS.nameLength),
    amount: whole(-CHECK_LIMITS.modifier, CHECK_LIMITS.modifier),
  })
  .optional();

const creatures = z
  .array(idSchema)
  .min(1, 'must be at least one')
  .max(CHECK_LIMITS.rollers, `can be at most ${CHECK_LIMITS.rollers}`)
  .refine((ids) => new Set(ids).size === ids.length, 'must each be named once');

export const checkCommands = [
  z.strictObject({ type: z.literal('roll-check'), creature: idSchema, check, tn }),
  z.strictObject({
    type: z.literal('ask-for-roll'),
    creatures,
    check,
    tn,
    secret: z.boolean('must be true or false').optional(),
    modifier,
    /** Rolls for the players too, instead of asking them. */
    now: z.boolean('must be true or false').optional(),
  }),
  z.strictObject({
    type: z.literal('roll-opposed'),
    creature: idSchema,
    check,
    modifier,
    rivals: creatures,
    against: check,
  }),
] as const;

export type CheckCommand = z.infer<(typeof checkCommands)[number]>;
