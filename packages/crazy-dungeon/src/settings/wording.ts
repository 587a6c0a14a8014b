import type { OptionId } from './options.ts';

export interface Setting {
  label: string;
  /** The rule while it is so. */
  text: string;
}

export const OPTION_WORDS: Record<OptionId, { name: string; on: Setting; off: Setting }> = {
  restRestoresHp: {
    name: 'Rest',
    on: { label: 'Casts and HP', text: 'A rest restores every cast and all HP.' },
    off: { label: 'Casts only', text: 'A rest restores casts, and heals no wounds.' },
  },
  lightAmmunition: {
    name: 'Ammunition',
    off: { label: 'A whole item', text: 'A bundle of arrows or bullets weighs one item.' },
    on: { label: 'Half an item', text: 'A bundle of arrows or bullets weighs half an item.' },
  },
  askAtTies: {
    name: 'Equal Dexterity',
    off: {
      label: 'Heroes first',
      text: 'Among equals, heroes act before monsters unless the GM reorders them.',
    },
    on: { label: 'Ask the GM', text: 'At each tie, the GM is asked who acts first.' },
  },
  anyOneIntervenes: {
    name: 'Divine Intervention',
    off: { label: 'The best die', text: 'A War-Priest is helped only if the best die shows 1.' },
    on: { label: 'Any die', text: 'A War-Priest is helped if any die shows 1: far more often.' },
  },
  mindForSpells: {
    name: 'Claw and Burst',
    off: { label: 'As weapons', text: 'Claw rolls Strength to hit, and Burst rolls Dexterity.' },
    on: { label: 'With Mind', text: 'Claw and Burst both roll Mind to hit.' },
  },
};

export const settingOf = (option: OptionId, on: boolean): Setting =>
  OPTION_WORDS[option][on ? 'on' : 'off'];
