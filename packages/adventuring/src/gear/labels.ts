import { countedItem } from './items.ts';
import { isListed, itemOf, type Kind, type Lists, type Lot } from './lot.ts';
import type { Stack } from './stacks.ts';

export const bundleOf = (lists: Lists, kind: Kind): number =>
  itemOf(lists, kind).bundle?.pieces ?? 1;

/** How many change hands at once unless someone says otherwise: a bundle, or one. */
export const handful = (lists: Lists, { item, count }: Lot): number =>
  Math.min(count, bundleOf(lists, item));

export const nameOf = (lists: Lists, { item, name }: Lot): string =>
  name ?? itemOf(lists, item).name;

/** "Sting", "Dagger × 2" or "10 arrows". */
export function labelOf(lists: Lists, lot: Lot, count = lot.count): string {
  const item = itemOf(lists, lot.item);
  return countedItem(
    lot.name === undefined ? item : { ...item, name: lot.name, bundle: undefined },
    count,
  );
}

/** In the order of the lists, with the GM's own items last. */
export function inListOrder({ items }: Lists, stacks: Stack[]): Stack[] {
  const ids = Object.keys(items);
  const placeOf = ({ lot: { item } }: Stack): number =>
    isListed(item) ? ids.indexOf(item) : ids.length;
  return stacks.toSorted((a, b) => placeOf(a) - placeOf(b));
}
