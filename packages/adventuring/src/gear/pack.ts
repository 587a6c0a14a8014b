import { countOf, type Items, writeCount } from './items.ts';
import { isListed, isPlain, type Lot, merged, stackId } from './lot.ts';
import { piecesIn, sorted } from './stacks.ts';

interface Goods {
  items: Items;
  particulars: Lot[];
}

/** Other rules lower a count without a look at the particulars, and plain pieces then go first. */
export function particularsOf({ items, particulars }: Goods): Lot[] {
  if (particulars.length === 0) return particulars;
  const unclaimed: Items = { ...items };
  return particulars.flatMap((lot) => {
    if (!isListed(lot.item)) return lot;
    const count = Math.min(lot.count, countOf(unclaimed, lot.item));
    unclaimed[lot.item] = countOf(unclaimed, lot.item) - count;
    return count > 0 ? { ...lot, count } : [];
  });
}

/** For a hero's file: with no sign of the GM's notes, and unlit, since clocks differ. */
export const savedParticulars = (hero: Goods): Lot[] =>
  merged(particularsOf(hero).map((lot) => ({ ...lot, note: undefined, litAt: undefined })))
    .filter((lot) => !isPlain(lot))
    .sort((a, b) => (stackId(a) < stackId(b) ? -1 : 1));

export interface Pack {
  gold: number;
  /** The suit that is worn. It is among the items too. */
  armor: string | null;
  items: Items;
  /** What a count cannot say: which pieces are named, full, lit or noted, and the GM's own items. */
  particulars: Lot[];
}

/** A sheet, as far as it carries things. Of the monsters, only a living hireling has a pack. */
export type Laden = ({ kind: 'hero' } & Pack) | { kind: 'monster'; pack?: Pack };

export const packOf = (sheet: Laden): Pack | undefined =>
  sheet.kind === 'hero' ? sheet : sheet.pack;

/** A hireling's pack as a bearer. It wears and wields nothing of it, so only the load matters. */
export interface Baggage extends Pack {
  capacity: number;
}

export const isBaggage = (bearer: Pack): bearer is Baggage => 'capacity' in bearer;

export function lotsOf(pack: Pack): Lot[] {
  const particulars = particularsOf(pack);
  const plain = Object.keys(pack.items).map((item) => ({
    item,
    count: countOf(pack.items, item) - piecesIn(particulars.filter((lot) => lot.item === item)),
  }));
  return sorted([...plain, ...particulars]);
}

/** The bearer with these lots and no others. A suit that leaves the pack comes off. */
export function withLots<Bearer extends Pack>(bearer: Bearer, lots: Lot[]): Bearer {
  const all = sorted(lots);
  const items: Items = {};
  for (const { item, count } of all) {
    if (isListed(item)) writeCount(items, item, countOf(items, item) + count);
  }
  const armor = bearer.armor && countOf(items, bearer.armor) > 0 ? bearer.armor : null;
  // A falling count eats them from the end, so a piece that only has a note goes like a plain one.
  const particulars = all.filter((lot) => !isPlain(lot)).reverse();
  return { ...bearer, armor, items, particulars };
}
