import type { OptionList } from '@dodeca/adventuring/public';

/** The rulings that a GM can change for one table. */
export interface Options {
  /** Without them, a caster has as many casts a day as MD. */
  magicPoints: boolean;
}

export const USUAL_OPTIONS: Options = { magicPoints: true };

export type OptionId = keyof Options;

export const OPTIONS: OptionList<OptionId> = {
  ids: ['magicPoints'],
  usual: USUAL_OPTIONS,
  words: {
    magicPoints: {
      name: 'Magic Points',
      on: { label: 'Points', text: 'A spell costs as many Magic Points as its level.' },
      off: {
        label: 'Casts a day',
        text: 'A caster has one cast a day for each Magic Die, at any level.',
      },
    },
  },
};
