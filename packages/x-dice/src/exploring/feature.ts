import type { CheckRolled } from '@dodeca/adventuring';
import {
  extraSchema,
  flagSchema,
  oneOf,
  requestFields,
  type RequestFrameOf,
  rollersSchema,
  tnSchema,
  wholeSchema,
} from '@dodeca/adventuring/public';
import { evenIfPaused, gmOnly, itsPlayer, refuse } from '@dodeca/engine';
import { idSchema, isMember } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_IDS } from '../creatures/abilities.ts';
import { hasRace } from '../creatures/traits.ts';
import type { Feature } from '../play.ts';
import type { Attempt, Terms } from './check-card.ts';
import { checkName, CLIMB, isStealth } from './check.ts';
import { type OpposedRolled, tellOpposed } from './opposed-card.ts';
import { rollOpposed } from './opposed.ts';
import { checkSkill, requests } from './request.ts';
import { SNEAKS } from './sides.ts';
import { SKILL_IDS } from './skills.ts';

const check = z.union(
  [
    z.strictObject({ save: oneOf(ABILITY_IDS) }),
    z.strictObject({
      skill: oneOf(SKILL_IDS),
      idle: flagSchema.optional(),
      wild: flagSchema.optional(),
      height: wholeSchema(CLIMB.perDie, CLIMB.highest).optional(),
    }),
  ],
  `needs a save or a skill, and any height from ${CLIMB.perDie} to ${CLIMB.highest} feet`,
);

const schemas = [
  z.strictObject({ type: z.literal('roll-check'), creature: idSchema, check, tn: tnSchema }),
  z.strictObject({ ...requestFields, check }),
  z.strictObject({
    type: z.literal('roll-opposed'),
    skill: oneOf(SNEAKS),
    sneakers: rollersSchema,
    watchers: rollersSchema,
    creeping: flagSchema,
    watching: flagSchema,
    wild: flagSchema,
    modifier: extraSchema,
  }),
] as const;

type ExploringCommand = z.infer<(typeof schemas)[number]>;

type ExploringEvent = CheckRolled<Terms, Attempt> | OpposedRolled;

export const exploring: Feature<
  ExploringCommand,
  ExploringEvent,
  RequestFrameOf<Terms, Attempt>
> = {
  schemas,
  commands: {
    'roll-check': evenIfPaused(
      itsPlayer((play, { creature, check, tn }) => {
        checkSkill(play, creature, check);
        if (!play.byGm && tn !== undefined && 'skill' in check && isStealth(check.skill))
          refuse(`Only the GM, or a foe’s Notice, sets the number for ${checkName(check)}.`);
        requests.rollOwn(play, creature, { check, tn });
      }),
    ),
    'ask-for-roll': gmOnly((play, { creatures, check, tn, secret, modifier, now }) => {
      for (const id of creatures) checkSkill(play, id, check);
      const rollers = creatures.map((id) => play.creature(id));
      // A hidden monster is no company, or the dice would tell of it.
      const mixed = rollers.some((each) => isMember(each) && !hasRace(each.sheet, 'halfling'));
      requests.ask(play, creatures, { check, tn, secret, modifier, mixed }, now);
    }),
    'roll-opposed': gmOnly(rollOpposed),
  },
  events: {
    ...requests.events,
    'opposed-rolled': { tell: tellOpposed },
  },
  procedures: { 'roll-request': requests },
};
