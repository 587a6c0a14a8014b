import {
  extraSchema,
  requestFields,
  rollersSchema,
  tnSchema,
  flagSchema,
} from '@dodeca/adventuring/public';
import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { SCORE_IDS } from '../creatures/scores.ts';
import type { Check } from './check.ts';
import { SKILL_IDS } from './skills.ts';
import { TOPIC_LENGTH } from '../characters/training.ts';

const check = z
  .strictObject({
    skill: z.enum(SKILL_IDS, 'is not one of the nine').optional(),
    topic: textSchema(TOPIC_LENGTH).optional(),
    score: z.enum(SCORE_IDS, 'is not one of the four').optional(),
    swimming: flagSchema.optional(),
  })
  .refine(({ skill, topic }) => !topic || skill === 'knowledge', 'has a topic only for Knowledge')
  .transform(({ skill, ...rest }, context): Check => {
    if (skill) return { skill, ...rest };
    if (rest.score) return { ...rest, score: rest.score };
    context.addIssue({ code: 'custom', message: 'needs a score or a skill' });
    return z.NEVER;
  });

export const checkCommands = [
  z.strictObject({ type: z.literal('roll-check'), creature: idSchema, check, tn: tnSchema }),
  z.strictObject({ ...requestFields, check }),
  z.strictObject({
    type: z.literal('roll-opposed'),
    creature: idSchema,
    check,
    modifier: extraSchema,
    rivals: rollersSchema,
    against: check,
  }),
] as const;

export type CheckCommand = z.infer<(typeof checkCommands)[number]>;
