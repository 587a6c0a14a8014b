// A file's monsters and the fields that its columns need come as one step, for one undo.
import { type Feature, importedSchema, importMonsters } from '@dodeca/adventuring';
import { gmOnly } from '@dodeca/engine';
import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { layoutIn, setField } from '../layouts/feature.ts';
import { draftSchema } from '../layouts/schemas.ts';
import { OPEN_LIMITS } from '../limits.ts';
import type { Open } from '../world.ts';
import { monsterSchema } from './schemas.ts';

const schema = z.strictObject({
  type: z.literal('import-onto-sheet'),
  layout: idSchema,
  fields: z.array(draftSchema).max(OPEN_LIMITS.fields),
  monsters: importedSchema(monsterSchema),
});

export type ImportCommand = z.infer<typeof schema>;

export const importFeature: Feature<Open, ImportCommand> = {
  schemas: [schema],
  commands: {
    'import-onto-sheet': gmOnly((play, { layout, fields, monsters }) => {
      layoutIn(play, layout);
      const own = play.game.world.uses.monsters === layout ? {} : { layout };
      importMonsters(
        play,
        monsters.map((monster) => ({ ...monster, ...own })),
      );
      for (const field of fields) setField(play, layout, field);
    }),
  },
};
