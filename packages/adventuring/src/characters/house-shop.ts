// The builder's shop, at a table that has changed its lists.
import { countOf, type Items } from '../gear/items.ts';
import { bundleOf } from '../gear/labels.ts';
import { itemOf, type Lists, type Lot, merged } from '../gear/lot.ts';
import type { Pack } from '../gear/pack.ts';
import { type HouseLists, isOnSale, listsUnder } from '../trade/house-lists.ts';
import type { Loss, Shopper, Trimmed, Workshop } from './workshop.ts';

export function goodsBought(
  lists: Lists,
  { purchases, house }: Shopper,
): Pick<Pack, 'items' | 'particulars'> {
  const [items, own]: [Items, Lot[]] = [{}, []];
  for (const id of purchases) {
    const item = house?.added.find((each) => each.id === id);
    if (item) own.push({ item, count: 1 });
    else items[id] = countOf(items, id) + bundleOf(lists, id);
  }
  return { items, particulars: merged(own) };
}

/** The ids for one shelf: what is left of the game's own, and then the table's. */
export const shelved = (
  lists: Lists,
  { house }: Shopper,
  ids: readonly string[],
  kind?: 'weapon' | 'armor',
): string[] => [
  ...ids.filter((id) => isOnSale(lists, id, house)),
  ...(house?.added ?? []).flatMap((item) => (kind && item[kind] ? item.id : [])),
];

/** Whether it is a suit, of the game's or the table's. */
export const isSuit = ({ house }: Shopper, suits: object, id: string): boolean =>
  id in suits || !!house?.added.some((item) => item.id === id && item.armor);

/** The build under these lists, less what they do not sell. */
export function underLists<Build extends Shopper>(
  lists: Lists,
  build: Build,
  house?: HouseLists,
): Trimmed<Build> {
  const purchases = build.purchases.filter((id) => isOnSale(lists, id, house));
  const lost = [...new Set(build.purchases)].flatMap((id): Loss[] =>
    purchases.includes(id)
      ? []
      : [{ what: lists.items[id]?.name ?? 'An item', why: 'not for sale at this table' }],
  );
  const armor = purchases.find((id) => id === build.armor) ?? null;
  return { build: { ...build, purchases, armor, ...(house && { house }) }, lost };
}

/** Lends the table's lists to each build that the workshop is asked about. */
export function housed<Build extends Shopper, Choice>(
  shop: Workshop<Build, Choice>,
  lists: Lists,
  house?: HouseLists,
): Workshop<Build, Choice> {
  const lent = (build: Build): Build => underLists(lists, build, house).build;
  const changed = (build: Build, change: (lent: Build) => Trimmed<Build>): Trimmed<Build> => {
    const before = underLists(lists, build, house);
    const after = change(before.build);
    const returned = { ...after.build };
    delete returned.house;
    return { build: returned, lost: [...before.lost, ...after.lost] };
  };
  return {
    ...shop,
    stepsOf: (build) => shop.stepsOf(lent(build)),
    shelvesOf: (step, build) => shop.shelvesOf(step, lent(build)),
    budgetsOf: (step, build) => shop.budgetsOf(step, lent(build)),
    paperOf: (build) => shop.paperOf(lent(build)),
    drawbacksOf: (build) => shop.drawbacksOf(lent(build)),
    barTo: (build, choice) => shop.barTo(lent(build), choice),
    choose: (build, choice) => changed(build, (each) => shop.choose(each, choice)),
    trim: (build) => changed(build, (each) => shop.trim(each)),
  };
}

export const NOT_SOLD = { short: 'Not sold', reason: 'That is not for sale at this table.' };

export const costOf = (lists: Lists, { purchases, house }: Shopper): number =>
  purchases.reduce((sum, id) => sum + itemOf(listsUnder(lists, house), id).price, 0);
