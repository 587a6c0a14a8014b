import { housekeeping } from '@dodeca/protocol';
import { always, type EventTable } from '../kernel/events.ts';
import { type Feature, gmOnly } from '../kernel/feature.ts';

const SETTINGS = ['farDoors', 'selfPause'] as const;

interface SettingEvent {
  type: 'table-set';
  setting: (typeof SETTINGS)[number];
  on: boolean;
}

const WORDS: Record<SettingEvent['setting'], Record<'on' | 'off', string>> = {
  farDoors: {
    on: 'Players open any door in sight',
    off: 'Players open only doors that they stand beside',
  },
  selfPause: {
    on: 'The game pauses while the GM is away',
    off: 'The game goes on while the GM is away',
  },
};

const settingEvents: EventTable<SettingEvent> = {
  'table-set': {
    toAll: always,
    evolve: ({ room }, { setting, on }) => (room[setting] = on),
    tell: ({ setting, on }) => housekeeping(WORDS[setting][on ? 'on' : 'off']),
  },
};

export const settingFeature = {
  events: settingEvents,
  commands: {
    'set-table': gmOnly((tx, wanted) => {
      for (const setting of SETTINGS) {
        const on = wanted[setting];
        if (on === !tx.state.room[setting])
          tx.emit(settingEvents, { type: 'table-set', setting, on });
      }
    }),
  },
} satisfies Feature;
