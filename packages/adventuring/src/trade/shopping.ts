import { refuse } from '@dodeca/engine';
import { isThwarted } from '../gear/curses.ts';
import type { Hands } from '../gear/hands.ts';
import { labelOf } from '../gear/labels.ts';
import { itemOf } from '../gear/lot.ts';
import type { GearPlay } from '../gear/play.ts';
import type { TradeCommandOf } from './commands.ts';
import { bought, buying, type Deal, selling } from './deals.ts';
import type { TradeEvent } from './events.ts';
import { kindIn } from './own-items.ts';
import { amendmentsOf, FIRST_SHOP, type Shop, shopIn } from './trade.ts';

/** A shop that is not there is worded like one that is shut. */
function openShop({ game }: GearPlay, id?: string): Shop {
  const shop = shopIn<Shop>(game.world.trade, id);
  return shop?.open ? shop : refuse('The shop is shut.');
}

function agree(hands: Hands, { gold, barred }: Deal, shown: number): void {
  if (gold !== shown) refuse(`The price has just changed, to ${gold} gp.`);
  hands.may('trade', barred);
}

export function buy(hands: Hands, command: TradeCommandOf<'buy'>): void {
  const { shop = FIRST_SHOP, item, count, gold } = command;
  const { play, holder } = hands;
  const ware = openShop(play, shop).shelf[item] ?? refuse('The shop does not sell that.');
  const lot = bought(play.kit, kindIn(play, item), count);
  const { name } = itemOf(play.kit, lot.item);
  if (ware.left === 0) refuse(`${name} is sold out.`);
  if (ware.left !== null && ware.left < count) refuse(`The shop has only ${ware.left} left.`);
  const deal = buying(holder, lot, ware, play.kit);
  agree(hands, deal, gold);
  hands.keep(deal.after);
  if (ware.left !== null) {
    play.record<TradeEvent>({
      type: 'ware-set',
      shop,
      item,
      ware: { ...ware, left: ware.left - count },
    });
  }
  hands.tell(labelOf(play.kit, lot), { did: 'buy', gold });
}

export function sell(hands: Hands, { shop, stack, count, gold }: TradeCommandOf<'sell'>): void {
  const amended = amendmentsOf(hands.play.game.world.trade);
  const prices = { ...openShop(hands.play, shop), amended };
  const lot = hands.held(stack, count);
  const what = labelOf(hands.kit, lot, count);
  const deal = selling(hands.kit, hands.holder, { id: stack, lot }, count, prices);
  agree(hands, deal, gold);
  if (isThwarted(hands, `sell ${what}`, deal.after)) return;
  hands.keep(deal.after);
  hands.tell(what, { did: 'sell', gold });
}
