import type { Play } from '@dodeca/engine';
import { strong } from '@dodeca/protocol';
import { z } from 'zod';
import type { EventTable } from '../assembly/event-table.ts';
import { flagSchema } from '../schemas.ts';
import { type OptionList, settingOf } from './options.ts';

export interface OptionSet<Id extends string> {
  type: 'option-set';
  option: Id;
  on: boolean;
}

interface WithOptions<Id extends string> {
  options: Record<Id, boolean>;
}

export const setOptionSchema = <Id extends string>({
  ids,
}: OptionList<Id>): z.ZodObject<
  { type: z.ZodLiteral<'set-option'>; option: z.ZodType<Id>; on: typeof flagSchema },
  z.core.$strict
> =>
  z.strictObject({
    type: z.literal('set-option'),
    option: z.enum(ids, 'is not a table setting'),
    on: flagSchema,
  });

export const optionEvents = <Id extends string>({
  words,
}: OptionList<Id>): EventTable<OptionSet<Id>, unknown, WithOptions<Id>> => ({
  'option-set': {
    evolve: ({ world }, { option, on }) => (world.options[option] = on),
    tell: ({ option, on }) => ({
      line: [
        'The GM changes the rule for ',
        strong(words[option].name),
        `. ${settingOf(words[option], on).text}`,
      ],
    }),
  },
});

export function setOption<Id extends string>(
  play: Pick<Play<unknown, OptionSet<Id>, never, WithOptions<Id>>, 'game' | 'record'>,
  { option, on }: Omit<OptionSet<Id>, 'type'>,
): void {
  if (play.game.world.options[option] !== on) play.record({ type: 'option-set', option, on });
}
