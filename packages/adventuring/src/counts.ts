import { countOf } from './gear/items.ts';
import { type Laden, packOf } from './gear/pack.ts';

/** The name under which the history of an item's number is looked up. */
export const itemCount = (item: string): string => `item-${item}`;

export function countsOf(sheet: { hp: number } & Laden): Record<string, number> {
  const [{ hp }, pack] = [sheet, packOf(sheet)];
  if (!pack) return { hp };
  const { gold, items } = pack;
  const pieces = Object.keys(items).map((item) => [itemCount(item), countOf(items, item)] as const);
  return { hp, gold, ...Object.fromEntries(pieces) };
}
