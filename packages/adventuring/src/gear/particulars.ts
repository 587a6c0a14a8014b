import { countOf, type Items } from './items.ts';
import { isListed, isPlain, type Lot, merged, stackId } from './lot.ts';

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
