import { goldSchema, oneOf, wholeSchema } from '@dodeca/adventuring/public';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { MOST_CHARGES } from '../gear/powers.ts';
import { spellIdSchema } from '../spells/schema.ts';
import { LONGEST_WORK } from './project.ts';

const creature = idSchema;
const terms = { price: goldSchema, days: wholeSchema(0, LONGEST_WORK) };

export const wandCommands = [
  z.strictObject({
    type: z.literal('propose-wand'),
    creature,
    form: oneOf(['wand', 'staff']),
    spell: spellIdSchema,
    charges: wholeSchema(1, MOST_CHARGES),
  }),
  z.strictObject({ type: z.literal('price-wand'), creature, ...terms }),
  /** With the terms that its sender was shown, in case the GM has changed them since. */
  z.strictObject({ type: z.literal('begin-wand'), creature, ...terms }),
  z.strictObject({ type: z.literal('give-up-wand'), creature }),
] as const;

export type WandCommand = z.infer<(typeof wandCommands)[number]>;
