import { z } from 'zod';
import { commandOf, creaturesSchema, idSchema, nameSchema } from '../fields.ts';
import { placeSchema } from './map-commands.ts';

const creatures = creaturesSchema;

export const sideSchema = z.enum(['foes', 'neutral', 'allies'], 'must be foes, neutral or allies');

export const peopleCommands = [
  commandOf('set-side', { creatures, side: sideSchema }),
  commandOf('hire', { creatures, on: z.boolean() }),
  commandOf('add-person', {
    name: nameSchema,
    art: idSchema,
    /** The id of an uploaded picture. */
    face: idSchema.optional(),
    /** Left out, neutral. */
    side: sideSchema.optional(),
    hidden: z.boolean().optional(),
    at: placeSchema.optional(),
  }),
  /** Those of a bestiary entry. With null, those that it has become its own, to be typed over. */
  commandOf('give-numbers', { creature: idSchema, monster: idSchema.nullable() }),
] as const;
