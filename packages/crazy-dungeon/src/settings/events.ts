import { strong } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import type { OptionId } from './options.ts';
import { OPTION_WORDS, settingOf } from './wording.ts';

export interface SettingEvent {
  type: 'option-set';
  option: OptionId;
  on: boolean;
}

export const settingEvents: EventTable<SettingEvent> = {
  'option-set': {
    evolve: ({ world }, { option, on }) => (world.options[option] = on),
    tell: ({ option, on }) => ({
      line: [
        'The GM changes the rule for ',
        strong(OPTION_WORDS[option].name),
        `. ${settingOf(option, on).text}`,
      ],
    }),
  },
};
