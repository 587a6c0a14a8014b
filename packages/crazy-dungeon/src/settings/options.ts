import type { OptionList } from '@dodeca/adventuring/public';

/** The rulings that a GM can change for one table. */
export interface Options {
  restRestoresHp: boolean;
  /** A bundle of ammunition is half an item, and not a whole one. */
  lightAmmunition: boolean;
  askAtTies: boolean;
  /** Divine Intervention answers any die that shows 1, and not only the kept one. */
  anyOneIntervenes: boolean;
  /** Claw and Burst roll Mind. */
  mindForSpells: boolean;
}

export const USUAL_OPTIONS: Options = {
  restRestoresHp: true,
  lightAmmunition: false,
  askAtTies: false,
  anyOneIntervenes: false,
  mindForSpells: false,
};

export type OptionId = keyof Options;
export const OPTION_IDS = Object.keys(USUAL_OPTIONS) as OptionId[];

export const OPTIONS: OptionList<OptionId> = {
  ids: OPTION_IDS,
  usual: USUAL_OPTIONS,
  words: {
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
  },
};
