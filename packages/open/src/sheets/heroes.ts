import type { Feature } from '@dodeca/adventuring';
import { colorSchema, faceSchema } from '@dodeca/adventuring/public';
import { anySeat, type Blueprint, evenIfGmAway } from '@dodeca/engine';
import { nameSchema } from '@dodeca/protocol';
import { z } from 'zod';
import type { Layouts } from '../layouts/layout.ts';
import type { Open } from '../world.ts';
import { newSheet, type Sheet } from './sheet.ts';

const schema = z.strictObject({
  type: z.literal('new-hero'),
  name: nameSchema,
  art: faceSchema,
  color: colorSchema.default(1),
});

export type HeroCommand = z.input<typeof schema>;

const heroOf = (
  id: string,
  looks: { name: string; art: string },
  color: number,
  world: Layouts,
): Blueprint<Sheet> => ({
  ...looks,
  id,
  color,
  kind: 'Hero',
  summary: 'An empty sheet, and a name that you can change',
  sheet: newSheet({ role: 'heroes' }, {}, world),
});

/** For whoever wants to sit down at once. */
export const namedHeroes = (world: Layouts): Blueprint<Sheet>[] =>
  [
    { name: 'Arden', art: 'swordwoman' },
    { name: 'Bram', art: 'viking-head' },
    { name: 'Corvin', art: 'wizard-face' },
    { name: 'Dove', art: 'hooded-figure' },
  ].map((looks, index) => heroOf(looks.name.toLowerCase(), looks, index + 1, world));

export const heroFeature: Feature<Open, z.infer<typeof schema>> = {
  schemas: [schema],
  commands: {
    'new-hero': evenIfGmAway(
      anySeat(
        (play, { name, art, color }) =>
          void play.addHero(heroOf('own', { name, art }, color, play.game.world)),
      ),
    ),
  },
};
