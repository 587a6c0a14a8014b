// What one table has made of the game's lists of gear.
import { cached } from '@dodeca/protocol';
import { itemOf, type Kind, kindId, type Lists } from '../gear/lot.ts';
import { type OwnItem, seenItem } from '../gear/own-item.ts';
import { type Amendments, amendmentsOf, ownItemsOf, type Trade } from './trade.ts';

export interface HouseLists {
  /** The GM's own weapons and armour, as players know them. */
  added: OwnItem[];
  amended: Amendments;
}

const NO_HOUSE_LISTS: HouseLists = { added: [], amended: {} };

/** Undefined at a table that has changed nothing. */
export const houseListsOf = cached((trade: Trade): HouseLists | undefined => {
  const added = ownItemsOf(trade).flatMap((item) => (item.listed ? seenItem(item) : []));
  const amended = amendmentsOf(trade) ?? {};
  return added.length + Object.keys(amended).length > 0 ? { added, amended } : undefined;
});

export const listPrice = (lists: Lists, kind: Kind, amended: Amendments = {}): number =>
  amended[kindId(kind)]?.price ?? itemOf(lists, kind).price;

/** With the table's additions and prices. What is hidden is still in them, for those who own it. */
export const listsUnder = cached((lists: Lists, house?: HouseLists): Lists => {
  if (!house) return lists;
  const kinds = [...Object.keys(lists.items), ...house.added];
  const entries = kinds.map((kind) => {
    const price = listPrice(lists, kind, house.amended);
    return [kindId(kind), { ...itemOf(lists, kind), price }] as const;
  });
  return { items: Object.fromEntries(entries) };
});

/** Listed gear without a price comes only with a class. */
export const isOnSale = (lists: Lists, id: string, house = NO_HOUSE_LISTS): boolean =>
  house.added.some((item) => item.id === id) ||
  ((lists.items[id]?.price ?? 0) > 0 && !house.amended[id]?.hidden);
