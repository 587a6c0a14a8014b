import { countOf, type Items, writeCount } from './items.ts';
import { isListed, isPlain, type Lot } from './lot.ts';
import { particularsOf } from './particulars.ts';
import { piecesIn, sorted } from './stacks.ts';

export interface Pack {
  gold: number;
  /** The suit that is worn. It is among the items too. */
  armor: string | null;
  items: Items;
  /** What a count cannot say: which pieces are named, full, lit or noted, and the GM's own items. */
  particulars: Lot[];
}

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
