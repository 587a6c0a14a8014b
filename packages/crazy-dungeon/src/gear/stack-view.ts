import type { EffectView } from '@dodeca/protocol';
import { spanText } from '../time/clock.ts';
import { fuelOf, goesOutAt } from './lights.ts';
import { itemOf, type Lot } from './lot.ts';
import { inStack, labelOf, nameOf, type Stack, stacksOf } from './stacks.ts';

export interface StackView extends Stack {
  name: string;
  /** With the count, such as "10 arrows". */
  label: string;
  art: string;
  /** Such as "Full" or "Lit, 5 h left". */
  state: string | null;
  /** The GM's alone. */
  notes: { text: string; count: number }[];
}

function stateOf(lot: Lot, clock: number): string | null {
  const end = goesOutAt(lot);
  if (end !== null) return `Lit, ${spanText(end - clock)} left`;
  if (lot.burnt) return `Out, ${spanText(fuelOf(lot))} left`;
  return lot.full ? 'Full' : null;
}

export const stackViews = (lots: Lot[], clock: number, gm: boolean): StackView[] =>
  stacksOf(lots).map(({ id, lot }) => ({
    id,
    lot,
    name: nameOf(lot),
    label: labelOf(lot),
    art: itemOf(lot.item).art,
    state: stateOf(lot, clock),
    notes: (gm ? inStack(lots, id) : []).flatMap(({ note, count }) =>
      note === undefined ? [] : { text: note, count },
    ),
  }));

export interface Light extends Omit<EffectView, 'left'> {
  until: number;
}

export const lightsAmong = (lots: Lot[]): Light[] =>
  stacksOf(lots.filter(({ litAt }) => litAt !== undefined)).flatMap(({ id, lot }) => {
    const until = goesOutAt(lot);
    return until === null ? [] : { id, name: labelOf(lot), art: itemOf(lot.item).art, until };
  });
