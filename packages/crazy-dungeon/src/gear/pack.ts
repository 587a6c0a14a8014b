import type { Hero } from '../creatures/sheet.ts';
import { carried, countOf, type Items, writeCount } from './items.ts';
import { isListed, isPlain, type Lot } from './lot.ts';
import { particularsOf } from './particulars.ts';
import { piecesIn, sorted } from './stacks.ts';

export type Pack = Pick<Hero, 'gold' | 'armor' | 'items' | 'particulars'>;

/** As much of a hero as the rules of gear look at. Browsers get it, to show what would happen. */
export type Bearer = Pack & Pick<Hero, 'kind' | 'role' | 'race' | 'scores'>;

export function lotsOf(pack: Pack): Lot[] {
  const particulars = particularsOf(pack);
  const plain = carried(pack.items).map((item) => ({
    item,
    count: countOf(pack.items, item) - piecesIn(particulars.filter((lot) => lot.item === item)),
  }));
  return sorted([...plain, ...particulars]);
}

/** The bearer with these lots and no others. A suit that leaves the pack comes off. */
export function withLots(bearer: Bearer, lots: Lot[]): Bearer {
  const { kind, role, race, scores, gold } = bearer;
  const all = sorted(lots);
  const items: Items = {};
  for (const { item, count } of all) {
    if (isListed(item)) writeCount(items, item, countOf(items, item) + count);
  }
  const armor = bearer.armor && countOf(items, bearer.armor) > 0 ? bearer.armor : null;
  // A falling count eats them from the end, so a piece that only has a note goes like a plain one.
  const particulars = all.filter((lot) => !isPlain(lot)).reverse();
  return { kind, role, race, scores, gold, armor, items, particulars };
}
