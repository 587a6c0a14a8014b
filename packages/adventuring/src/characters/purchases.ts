// Spending a new hero's gold.

import { countedItem } from '../gear/items.ts';
import { bundleOf } from '../gear/labels.ts';
import { itemOf, type Lists } from '../gear/lot.ts';
import { isOwn, type Pack } from '../gear/pack.ts';
import { isSuit } from './house-shop.ts';
import type { Paper } from './paper.ts';
import {
  type Bar,
  type Budget,
  leftOf,
  type Shopper,
  type Tile,
  type WayOut,
  withOne,
} from './workshop.ts';

export const goldBudget = (left: number, most: number): Omit<Budget, 'id'> => ({
  ...leftOf('Gold', left, most, `${most - left} of ${most} gp spent so far`),
  unit: 'gp',
});

export const shortOfGold = (short: number): Bar => ({
  short: `${short} gp short`,
  reason: `You are ${short} gp short. Put something back first.`,
});

/** Buys one lot or puts it back, or takes a suit in place of any other. */
export type Purchase<Item extends string = string, Suit extends Item = Item> =
  { kind: 'item'; item: Item; by: 1 | -1 } | { kind: 'suit'; suit: Suit; worn: boolean };

export function withPurchase<Build extends Shopper>(
  build: Build,
  choice: Purchase,
  suits: object,
): Build {
  if (choice.kind === 'item')
    return { ...build, purchases: withOne(build.purchases, choice.item, choice.by) };
  const purchases = [...build.purchases.filter((item) => !isSuit(build, suits, item)), choice.suit];
  return { ...build, purchases, armor: choice.worn ? choice.suit : null };
}

/** "Dagger" or "5 arrows": what one purchase brings. */
export const lotName = (lists: Lists, item: string): string =>
  countedItem(itemOf(lists, item), bundleOf(lists, item));

/** Buying one more lot, or putting one back. */
export function wayOutBy<Item extends string>(
  lists: Lists,
  item: Item,
  by: 1 | -1,
): WayOut<Purchase<Item, never>> {
  const what = `${itemOf(lists, item).bundle ? '' : 'the '}${lotName(lists, item)}`;
  return { label: `${by === 1 ? 'add' : 'put back'} ${what}`, choice: { kind: 'item', item, by } };
}

type WareTile<Item extends string> = Omit<Tile<Purchase<Item, never>>, 'text'>;

export function wareTile<Item extends string>(
  lists: Lists,
  purchases: Item[],
  item: Item,
): WareTile<Item> {
  const { art, price } = itemOf(lists, item);
  const lots = purchases.filter((each) => each === item).length;
  return {
    name: lotName(lists, item),
    art,
    figure: lots > 1 ? `× ${lots}` : undefined,
    foot: `${price} gp`,
    chosen: lots > 0,
    choice: { kind: 'item', item, by: 1 },
    less: lots > 0 ? { kind: 'item', item, by: -1 } : undefined,
  };
}

/** A suit's tile puts it on or takes it off, and buys it if need be. */
export const suitTile = <Choice, Suit extends string>(
  tile: Tile<Choice>,
  suit: Suit,
  worn: boolean,
): Tile<Choice | Purchase<Suit>> => ({
  ...tile,
  foot: tile.chosen ? (worn ? 'Worn' : 'Not worn') : tile.foot,
  choice: { kind: 'suit', suit, worn: !worn },
});

/** In the order of the lists. */
export const packRows = (lists: Lists, { items, particulars }: Pack): Paper['pack']['rows'] => [
  ...Object.entries(lists.items).flatMap(([id, item]) =>
    items[id] ? { id, name: countedItem(item, items[id]), art: item.art } : [],
  ),
  ...particulars
    .filter(isOwn)
    .map(({ item, count }) => ({ id: item.id, name: countedItem(item, count), art: item.art })),
];
