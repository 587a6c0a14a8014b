import { z } from 'zod';
import { commandOf, creaturesSchema, idSchema } from '../fields.ts';

const creatures = creaturesSchema;
const group = idSchema;

export const groupCommands = [
  commandOf('split', { creatures }),
  commandOf('rejoin', {
    creatures,
    /** Left out: each other's if they are of several, else one in their scene, else the first. */
    group: group.optional(),
  }),
  commandOf('turn-to', { group }),
  /** With null, they turn from group to group with the GM. */
  commandOf('lead-spectators', { group: group.nullable() }),
  commandOf('bench', {
    creatures,
    on: z.boolean(),
    /** The one that they come back beside. Left out, the one that the GM is looking at. */
    group: group.optional(),
  }),
] as const;
