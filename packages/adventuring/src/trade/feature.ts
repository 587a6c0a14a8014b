import { type Feature } from '../assembly/feature.ts';
import type { Camp, Outfitter } from '../gear/camp.ts';
import { KittedHandlers } from '../gear/kitted-handlers.ts';
import type { TradeCommand } from './commands.ts';
import { claimGold, claimItem, makePile, removePile, setPile, splitGold } from './looting.ts';
import { forgetOwnItem, saveOwnItem } from './own-items.ts';
import { pickingUp } from './picking-up.ts';
import { buy, sell, setBuyBack, setShop, setWare, stockShop } from './shopping.ts';
import { anySeat } from '@dodeca/engine';

export function tradeFeature(outfitter: Outfitter): Feature<Camp, TradeCommand> {
  const handle = new KittedHandlers(outfitter);
  return {
    handlers: {
      'set-shop': handle.byGm(setShop),
      'stock-shop': handle.byGm(stockShop),
      'set-ware': handle.byGm(setWare),
      'set-buy-back': handle.byGm(setBuyBack),
      buy: handle.byHand(buy),
      sell: handle.byHand(sell),
      'make-pile': handle.byGm(makePile),
      'set-pile': handle.byGm(setPile),
      'remove-pile': handle.byGm(removePile),
      'claim-item': handle.byHand((hands, { pile, stack, count }) =>
        claimItem(hands, pile, stack, count),
      ),
      'claim-gold': handle.byHand((hands, { pile }) => claimGold(hands, pile)),
      'split-gold': handle.by(anySeat, splitGold),
      'save-own-item': handle.byGm(saveOwnItem),
      'forget-own-item': handle.byGm(forgetOwnItem),
    },
    procedures: {},
    options: (creature, world) => pickingUp(outfitter.kitOf(world), creature, world),
  };
}
