import type { EffectView } from '@dodeca/protocol';
import { spanInWords } from '../time/clock.ts';
import type { Kit } from './kit.ts';
import { inListOrder, labelOf, nameOf } from './labels.ts';
import {
  fuelOf,
  goesOutAt,
  isCursed,
  isListed,
  itemOf,
  type Lists,
  type Lot,
  seenLot,
} from './lot.ts';
import { inStack, type Stack, stacksOf } from './stacks.ts';

export interface StackView extends Stack {
  name: string;
  /** With the count, such as "10 arrows". */
  label: string;
  art: string;
  /** Such as "Full" or "Lit, 5 h left". */
  state: string | null;
  /** The GM's alone. */
  notes: { text: string; count: number }[];
  /** The GM's alone: some of its pieces have a curse that has not been lifted. */
  cursed?: true;
}

function stateOf(kit: Kit, lot: Lot, clock: number): string | null {
  const end = goesOutAt(kit, lot);
  if (end !== null) return `Lit, ${spanInWords(end - clock, kit.round)} left`;
  if (lot.burnt) return `Out, ${spanInWords(fuelOf(kit, lot), kit.round)} left`;
  if (lot.curse === 'shown') return 'Cursed';
  if (!isListed(lot.item) && lot.item.face) return 'Unidentified';
  const charges = isListed(lot.item) ? undefined : lot.item.charges;
  if (charges === 1 && !lot.spent && !isListed(lot.item) && !lot.item.power) return 'One use';
  if (charges !== undefined) return `${charges - (lot.spent ?? 0)} of ${charges} charges`;
  return lot.full ? 'Full' : null;
}

export const stackViews = (kit: Kit, lots: Lot[], clock: number, gm: boolean): StackView[] =>
  inListOrder(kit, stacksOf(gm ? lots : lots.map(seenLot))).map(({ id, lot }) => ({
    id,
    lot,
    name: nameOf(kit, lot),
    label: labelOf(kit, lot),
    art: itemOf(kit, lot.item).art,
    state: stateOf(kit, lot, clock),
    notes: (gm ? inStack(lots, id) : []).flatMap(({ note, count }) =>
      note === undefined ? [] : { text: note, count },
    ),
    ...(gm && inStack(lots, id).some(isCursed) && { cursed: true }),
  }));

export interface Light extends Omit<EffectView, 'left'> {
  until: number;
}

export const lightsAmong = (lists: Lists, lots: Lot[]): Light[] =>
  stacksOf(lots.filter(({ litAt }) => litAt !== undefined)).flatMap(({ id, lot }) => {
    const until = goesOutAt(lists, lot);
    return until === null
      ? []
      : { id, name: labelOf(lists, lot), art: itemOf(lists, lot.item).art, until };
  });
