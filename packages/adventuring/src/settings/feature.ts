import { gmOnly } from '@dodeca/engine';
import { housekeeping, strong } from '@dodeca/protocol';
import { z } from 'zod';
import type { Feature } from '../assembly/feature.ts';
import { flagSchema } from '../schemas.ts';
import { type OptionList, settingOf } from './options.ts';

interface OptionSet<Id extends string> {
  type: 'option-set';
  option: Id;
  on: boolean;
}

interface WithOptions<Id extends string> {
  sheet: unknown;
  world: { options: Record<Id, boolean> };
}

export const settingsFeature = <Id extends string>({
  ids,
  words,
}: OptionList<Id>): Feature<
  WithOptions<Id>,
  { type: 'set-option'; option: Id; on: boolean },
  OptionSet<Id>
> => ({
  schemas: [
    z.strictObject({
      type: z.literal('set-option'),
      option: z.enum(ids, 'is not a table setting'),
      on: flagSchema,
    }),
  ],
  commands: {
    'set-option': gmOnly((play, { option, on }) => {
      if (play.game.world.options[option] !== on)
        play.everywhere(() => play.record<OptionSet<Id>>({ type: 'option-set', option, on }));
    }),
  },
  events: {
    'option-set': {
      evolve: ({ world }, { option, on }) => (world.options[option] = on),
      tell: ({ option, on }) =>
        housekeeping(
          'The GM changes the rule for ',
          strong(words[option].name),
          `. ${settingOf(words[option], on).text}`,
        ),
    },
  },
});
