import {
  extraSchema,
  flagSchema,
  oneOf,
  requestFields,
  rollersSchema,
  tnSchema,
  wholeSchema,
} from '@dodeca/adventuring/public';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_IDS } from '../creatures/abilities.ts';
import { CLIMB } from './check.ts';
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

export const exploringCommands = [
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

export type ExploringCommand = z.infer<(typeof exploringCommands)[number]>;
