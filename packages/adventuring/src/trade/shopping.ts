import { refuse } from '@dodeca/engine';
import type { Hands } from '../gear/hands.ts';
import { labelOf } from '../gear/labels.ts';
import { itemOf } from '../gear/lot.ts';
import type { GearPlay } from '../gear/play.ts';
import type { TradeCommandOf } from './commands.ts';
import { bought, buying, type Deal, selling } from './deals.ts';
import type { TradeEvent } from './events.ts';
import { kindIn } from './own-items.ts';
import { fullShelf, type Shop } from './trade.ts';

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
  const everything = command.with === 'everything';
  play.record<TradeEvent>({
    type: 'shop-set',
    changes: { shelf: everything ? { ...fullShelf(play.kit), ...shelf } : {} },
  });
  play.label(everything ? 'Stock the shop' : 'Clear the shop');
}

export function setWare(play: GearPlay, { item, ware }: TradeCommandOf<'set-ware'>): void {
  const { name, price: usual } = itemOf(play.kit, kindIn(play, item));
  const was = play.game.world.trade.shop.shelf[item] ?? { price: usual, left: null };
  const { price = was.price, left = was.left } = ware ?? {};
  play.record<TradeEvent>({ type: 'ware-set', item, ware: ware && { price, left } });
  play.label(`${name} in the shop`);
}

export function setBuyBack(play: GearPlay, command: TradeCommandOf<'set-buy-back'>): void {
  const { item, price } = command;
  play.label(`What the shop pays for ${itemOf(play.kit, kindIn(play, item)).name}`);
  play.record<TradeEvent>({ type: 'buy-back-set', item, price });
}

function openShop({ game }: GearPlay): Shop {
  const { shop } = game.world.trade;
  return shop.open ? shop : refuse('The shop is shut.');
}

function strike(hands: Hands, { gold, barred, after }: Deal, shown: number): void {
  if (gold !== shown) refuse(`The price has just changed, to ${gold} gp.`);
  hands.may('trade', barred);
  hands.keep(after);
}

export function buy(hands: Hands, { item, count, gold }: TradeCommandOf<'buy'>): void {
  const { play, holder } = hands;
  const ware = openShop(play).shelf[item] ?? refuse('The shop does not sell that.');
  const lot = bought(play.kit, kindIn(play, item), count);
  const { name } = itemOf(play.kit, lot.item);
  if (ware.left === 0) refuse(`${name} is sold out.`);
  if (ware.left !== null && ware.left < count) refuse(`The shop has only ${ware.left} left.`);
  strike(hands, buying(holder, lot, ware, play.kit), gold);
  if (ware.left !== null) {
    play.record<TradeEvent>({ type: 'ware-set', item, ware: { ...ware, left: ware.left - count } });
  }
  hands.tell(labelOf(play.kit, lot), { did: 'buy', gold });
}

export function sell(hands: Hands, { stack, count, gold }: TradeCommandOf<'sell'>): void {
  const shop = openShop(hands.play);
  const lot = hands.held(stack, count);
  strike(hands, selling(hands.kit, hands.holder, { id: stack, lot }, count, shop), gold);
  hands.tell(labelOf(hands.kit, lot, count), { did: 'sell', gold });
}
