import { refuse } from '@dodeca/engine';
import { isThwarted } from '../gear/curses.ts';
import type { Hands } from '../gear/hands.ts';
import { labelOf } from '../gear/labels.ts';
import { itemOf } from '../gear/lot.ts';
import { tidied } from '../gear/own-item.ts';
import type { GearPlay } from '../gear/play.ts';
import type { TradeCommandOf } from './commands.ts';
import { bought, buying, type Deal, selling } from './deals.ts';
import type { TradeEvent } from './events.ts';
import { houseListsOf, isOnSale, listPrice, listsUnder } from './house-lists.ts';
import { kindIn } from './own-items.ts';
import type { Shop } from './trade.ts';

export function setShop(play: GearPlay, command: TradeCommandOf<'set-shop'>): void {
  const { shop } = play.game.world.trade;
  const { name = shop.name, open = shop.open } = command;
  if (name !== shop.name) {
    play.record<TradeEvent>({ type: 'shop-set', changes: { name } });
    play.label('The shop’s name');
  }
  // Both would see the count go down, or else both could buy the last one.
  const isShared = open && !shop.open && play.otherWorlds().some(({ trade }) => trade.shop.open);
  if (isShared && Object.values(shop.shelf).some(({ left }) => left !== null))
    play.bar('The shop is open for another group, and some of its wares can run out.');
  if (open !== shop.open) play.record<TradeEvent>({ type: 'shop-door-moved', name, open });
}

/** "Everything" adds what the lists have and the shelf lacks, and leaves the rest as it is. */
export function stockShop(play: GearPlay, command: TradeCommandOf<'stock-shop'>): void {
  const { shelf } = play.game.world.trade.shop;
  const house = houseListsOf(play.game.world.trade);
  const wares = Object.entries(listsUnder(play.kit, house).items).flatMap(([id, { price }]) =>
    isOnSale(play.kit, id, house) ? [[id, { price, left: null }] as const] : [],
  );
  const everything = command.with === 'everything';
  play.record<TradeEvent>({
    type: 'shop-set',
    changes: { shelf: everything ? { ...Object.fromEntries(wares), ...shelf } : {} },
  });
  play.label(everything ? 'Stock the shop' : 'Clear the shop');
}

export function setWare(play: GearPlay, { item, ware }: TradeCommandOf<'set-ware'>): void {
  const [kind, { shelf, amended }] = [kindIn(play, item), play.game.world.trade.shop];
  const { name } = itemOf(play.kit, kind);
  if (ware && amended?.[item]?.hidden) refuse(`${name} is hidden from this table’s lists.`);
  const was = shelf[item] ?? { price: listPrice(play.kit, kind, amended), left: null };
  const { price = was.price, left = was.left } = ware ?? {};
  play.record<TradeEvent>({ type: 'ware-set', item, ware: ware && { price, left } });
  play.label(`${name} in the shop`);
}

export function setBuyBack(play: GearPlay, command: TradeCommandOf<'set-buy-back'>): void {
  const { item, price } = command;
  play.label(`What the shop pays for ${itemOf(play.kit, kindIn(play, item)).name}`);
  play.record<TradeEvent>({ type: 'buy-back-set', item, price });
}

/** The shelf follows, unless the shop has a price of its own. */
export function amendList(play: GearPlay, command: TradeCommandOf<'amend-list'>): void {
  const { item } = command;
  const { shelf, amended: { [item]: was, ...others } = {} } = play.game.world.trade.shop;
  const listed = play.kit.items[item];
  if (!listed?.price) refuse('Only what the game’s lists have for sale can be hidden or repriced.');
  const { price: wanted = was?.price, hidden = was?.hidden } = command;
  const price = wanted ?? listed.price;
  const entry = tidied({
    price: price === listed.price ? undefined : price,
    hidden: hidden ? (true as const) : undefined,
  });
  const amended = Object.keys(entry).length > 0 ? { ...others, [item]: entry } : others;
  play.record<TradeEvent>({ type: 'shop-set', changes: { amended } });
  play.label(`${listed.name} in the lists`);
  const ware = shelf[item];
  if (hidden) play.record<TradeEvent>({ type: 'ware-set', item, ware: null });
  else if (was?.hidden ?? ware?.price === (was?.price ?? listed.price))
    play.record<TradeEvent>({ type: 'ware-set', item, ware: { price, left: ware?.left ?? null } });
}

function openShop({ game }: GearPlay): Shop {
  const { shop } = game.world.trade;
  return shop.open ? shop : refuse('The shop is shut.');
}

function agree(hands: Hands, { gold, barred }: Deal, shown: number): void {
  if (gold !== shown) refuse(`The price has just changed, to ${gold} gp.`);
  hands.may('trade', barred);
}

export function buy(hands: Hands, { item, count, gold }: TradeCommandOf<'buy'>): void {
  const { play, holder } = hands;
  const ware = openShop(play).shelf[item] ?? refuse('The shop does not sell that.');
  const lot = bought(play.kit, kindIn(play, item), count);
  const { name } = itemOf(play.kit, lot.item);
  if (ware.left === 0) refuse(`${name} is sold out.`);
  if (ware.left !== null && ware.left < count) refuse(`The shop has only ${ware.left} left.`);
  const deal = buying(holder, lot, ware, play.kit);
  agree(hands, deal, gold);
  hands.keep(deal.after);
  if (ware.left !== null) {
    play.record<TradeEvent>({ type: 'ware-set', item, ware: { ...ware, left: ware.left - count } });
  }
  hands.tell(labelOf(play.kit, lot), { did: 'buy', gold });
}

export function sell(hands: Hands, { stack, count, gold }: TradeCommandOf<'sell'>): void {
  const shop = openShop(hands.play);
  const lot = hands.held(stack, count);
  const what = labelOf(hands.kit, lot, count);
  const deal = selling(hands.kit, hands.holder, { id: stack, lot }, count, shop);
  agree(hands, deal, gold);
  if (isThwarted(hands, `sell ${what}`, deal.after)) return;
  hands.keep(deal.after);
  hands.tell(what, { did: 'sell', gold });
}
