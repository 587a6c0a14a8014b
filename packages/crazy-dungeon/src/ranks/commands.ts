import { idSchema, LIMITS } from '@dodeca/protocol';
import { z } from 'zod';
import { SPELL_IDS } from '../talents/spells.ts';
import { FEATS } from './growth.ts';

export const rankCommands = [
  z.strictObject({
    type: z.literal('award-half-rank'),
    creatures: z.array(idSchema).min(1, 'must be at least one').max(LIMITS.creaturesInScene),
    feat: z.enum(FEATS, 'must be a stunt or an adventure'),
  }),
  z.strictObject({
    type: z.literal('learn-spell'),
    creature: idSchema,
    spell: z.enum(SPELL_IDS, 'is not in the list of spells'),
  }),
] as const;

export type RankCommand = z.infer<(typeof rankCommands)[number]>;
