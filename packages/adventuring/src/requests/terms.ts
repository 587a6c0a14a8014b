import { type CreatureId, idSchema, type Modifier, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { flagSchema, wholeSchema } from '../schemas.ts';

export const ROLL_LIMITS = { tn: 99, modifier: 99, nameLength: 30, rollers: 30 };

/** What the GM says of any roll, beside what is rolled. */
export interface Stakes {
  tn?: number;
  /** Only the GM learns the TN, and who made it. */
  secret?: boolean;
  modifier?: Modifier;
}

export interface RequestFrameOf<Terms, Attempt> {
  type: 'roll-request';
  terms: Terms;
  asked: CreatureId[];
  attempts: Attempt[];
}

export const tnSchema = wholeSchema(0, ROLL_LIMITS.tn).optional();

export const extraSchema = z
  .strictObject({
    name: textSchema(ROLL_LIMITS.nameLength),
    amount: wholeSchema(-ROLL_LIMITS.modifier, ROLL_LIMITS.modifier),
  })
  .optional();

export const rollersSchema = z
  .array(idSchema)
  .min(1, 'must be at least one')
  .max(ROLL_LIMITS.rollers, `can be at most ${ROLL_LIMITS.rollers}`)
  .refine((ids) => new Set(ids).size === ids.length, 'must each be named once');

/** The fields of a request for a roll, less what is rolled. */
export const requestFields = {
  type: z.literal('ask-for-roll'),
  creatures: rollersSchema,
  tn: tnSchema,
  secret: flagSchema.optional(),
  modifier: extraSchema,
  /** Rolls for the players too, instead of asking them. */
  now: flagSchema.optional(),
};

/** To the party, a secret TN is the same as none. */
export const knownTn = ({ tn, secret }: Stakes, lens: { gm: boolean }): number | undefined =>
  secret && !lens.gm ? undefined : tn;
