// What buying and selling would come to.
import type { Kit } from '../gear/kit.ts';
import { bundleOf } from '../gear/labels.ts';
import { type Kind, kindId, type Lists, type Lot } from '../gear/lot.ts';
import { gaining, type Holder, parting, paying, type Prospect } from '../gear/prospects.ts';
import type { Stack } from '../gear/stacks.ts';
import { listPrice } from './house-lists.ts';
import type { Amendments, Shop, Ware } from './trade.ts';

export interface Deal extends Prospect {
  gold: number;
}

export type Prices = Pick<Shop, 'shelf' | 'pays'> & { amended?: Amendments };

export const bought = (kit: Lists, item: Kind, bundles: number): Lot => ({
  item,
  count: bundles * bundleOf(kit, item),
});

export function buying(holder: Holder, lot: Lot, { price }: Ware, kit: Kit): Deal {
  const gold = (price * lot.count) / bundleOf(kit, lot.item);
  return paying(holder, { ...gaining(holder, [lot], 'long', kit), gold }, gold);
}

/** Half of what this shop asks, so that a bargain cannot be sold back at a profit. */
export function offerFor(kit: Lists, item: Kind, count: number, prices: Prices): number {
  const { shelf, pays, amended } = prices;
  const id = kindId(item);
  const each = pays[id] ?? (shelf[id]?.price ?? listPrice(kit, item, amended)) / 2;
  return Math.floor((each * count) / bundleOf(kit, item));
}

function barToSelling({ litAt }: Lot, gold: number): string | null {
  if (litAt !== undefined) return 'The shop buys nothing that is alight.';
  return gold === 0 ? 'The shop would pay nothing for that.' : null;
}

export function selling(
  kit: Lists,
  holder: Holder,
  { id, lot }: Stack,
  count: number,
  prices: Prices,
): Deal {
  const gold = offerFor(kit, lot.item, count, prices);
  const { before, after, barred } = parting(holder, id, count, 'long');
  const richer = { ...after, gold: after.gold + gold };
  return { before, after: richer, gold, barred: barred ?? barToSelling(lot, gold) };
}

/** What cannot be shared evenly stays in the pile. */
export const shareOf = (gold: number, heads: number): number =>
  heads === 0 ? 0 : Math.floor(gold / heads);
