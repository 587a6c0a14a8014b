import { cached } from '@dodeca/protocol';
import type { Affected } from '../effects/effect.ts';
import { inHalves } from '../figures.ts';
import { baggageOf, capacityOn, type Kit } from './kit.ts';
import { kindId } from './lot.ts';
import { type Laden, lotsOf, type Pack, seenSheet, withLots } from './pack.ts';
import { type StackView, stackViews } from './stack-view.ts';
import { withoutNotes } from './stacks.ts';

export interface ItemView extends StackView {
  load: number;
}

export interface PackView {
  items: ItemView[];
  /** Such as "2½ of 3"; null where nothing is weighed. */
  load: string | null;
  /** Such as "½ free"; null when there is no room. */
  free: { label: string; load: number } | null;
  /** What the pack costs its bearer. */
  warning: string | null;
  gold: number;
  /** With none of the GM's notes. */
  bearer: Pack;
  poisoned: boolean;
}

/** The id of the effect that an antitoxin ends. */
export const POISONED = 'poisoned';

function stateIn({ armor, wields }: Pack, { lot, state }: StackView): string | null {
  const id = kindId(lot.item);
  if (id !== armor && id !== wields) return state;
  return `${id === armor ? 'Worn' : 'In hand'}${state ? `, ${state.toLowerCase()}` : ''}`;
}

/** `bearer` is as much of the hero as the kit looks at, since browsers get all of it. */
export function packViewOf(
  kit: Kit,
  bearer: Pack,
  { effects }: Affected,
  clock: number,
  gm: boolean,
): Omit<PackView, 'warning'> {
  const { scales } = kit;
  const [load, capacity] = scales ? [scales.loadOf(bearer), capacityOn(scales, bearer)] : [0, 0];
  const room = capacity - load;
  const lots = lotsOf(bearer);
  return {
    items: stackViews(kit, lots, clock, gm).map((stack) => ({
      ...stack,
      state: stateIn(bearer, stack),
      load: scales?.loadOfLot(stack.lot) ?? 0,
    })),
    load: scales && `${inHalves(load)} of ${capacity}`,
    free: room > 0 ? { label: `${inHalves(room)} free`, load: room } : null,
    gold: bearer.gold,
    bearer: withLots(bearer, withoutNotes(lots)),
    poisoned: POISONED in effects,
  };
}

/** To be spread into the view of a monster's sheet. */
export function baggageView(
  kit: Kit,
  sheet: Affected & { pack?: Pack },
  clock: number,
  gm: boolean,
): { pack?: PackView } {
  if (!sheet.pack) return {};
  const bearer = baggageOf(kit, sheet, sheet.pack);
  return { pack: { ...packViewOf(kit, bearer, sheet, clock, gm), warning: null } };
}

/** A hero's sheet looks alike to everyone but for the secrets in its pack, and is then worked out once. */
export function onceForAll<Sheet extends Laden, World, View>(
  sheetView: (sheet: Sheet, world: World, gm: boolean) => View,
): (creature: { sheet: Sheet }, world: World, gm: boolean) => View {
  const plainView = cached((sheet: Sheet, world: World) => sheetView(sheet, world, false));
  return ({ sheet }, world, gm) => {
    const seen = seenSheet(sheet);
    if (sheet.kind !== 'hero') return sheetView(gm ? sheet : seen, world, gm);
    const isOpen = seen === sheet && sheet.particulars.every(({ note }) => note === undefined);
    return gm && !isOpen ? sheetView(sheet, world, gm) : plainView(seen, world);
  };
}

/** Such as "Load 2 of 3 · 14 gp". */
export const packNote = ({ load, gold }: PackView): string =>
  `${load === null ? '' : `Load ${load} · `}${gold} gp`;
