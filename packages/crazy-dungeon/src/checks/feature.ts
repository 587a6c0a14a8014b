import type { CheckRolled } from '@dodeca/adventuring';
import {
  extraSchema,
  flagSchema,
  requestFields,
  type RequestFrameOf,
  rollersSchema,
  tnSchema,
} from '@dodeca/adventuring/public';
import { evenIfPaused, gmOnly, itsPlayer } from '@dodeca/engine';
import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { TOPIC_LENGTH } from '../characters/training.ts';
import { SCORE_IDS } from '../creatures/scores.ts';
import type { Feature } from '../play.ts';
import type { Attempt, Terms } from './check-card.ts';
import type { Check } from './check.ts';
import { type OpposedRolled, tellOpposed, tellTie, type TieCalled } from './opposed-card.ts';
import { opposedTie, type OpposedTieFrame, rollOpposed } from './opposed.ts';
import { requests } from './request.ts';
import { SKILL_IDS } from './skills.ts';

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

const schemas = [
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

type CheckCommand = z.infer<(typeof schemas)[number]>;

type CheckEvent = CheckRolled<Terms, Attempt> | OpposedRolled | TieCalled;

type CheckFrame = RequestFrameOf<Terms, Attempt> | OpposedTieFrame;

export const checks: Feature<CheckCommand, CheckEvent, CheckFrame> = {
  schemas,
  commands: {
    'roll-check': evenIfPaused(
      itsPlayer((play, { creature, check, tn }) => requests.rollOwn(play, creature, { check, tn })),
    ),
    'ask-for-roll': gmOnly((play, { creatures, check, tn, secret, modifier, now }) =>
      requests.ask(play, creatures, { check, tn, secret, modifier }, now),
    ),
    'roll-opposed': gmOnly((play, { creature, check, modifier, rivals, against }) =>
      rollOpposed(play, { creature, check, modifier, rivals, against }),
    ),
  },
  events: {
    ...requests.events,
    'opposed-rolled': { tell: tellOpposed },
    'opposed-tie-called': { tell: tellTie },
  },
  procedures: { 'roll-request': requests, 'opposed-tie': opposedTie },
};
