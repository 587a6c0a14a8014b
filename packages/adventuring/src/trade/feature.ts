import { anySeat, evenIfGmAway } from '@dodeca/engine';
import { z } from 'zod';
import type { Feature } from '../assembly/feature.ts';
import { GearHandlers } from '../gear/handlers.ts';
import type { MadeItem } from '../gear/own-item.ts';
import type { KitSource, WithGear } from '../gear/play.ts';
import { type TradeCommand, tradeSchemas } from './commands.ts';
import { type TradeEvent, tradeEvents } from './events.ts';
import { claimGold, claimItem, makePile, removePile, setPile, splitGold } from './looting.ts';
import { forgetOwnItem, identifyAll, saveOwnItem } from './own-items.ts';
import { pickingUp } from './picking-up.ts';
import {
  addShop,
  amendList,
  removeShop,
  setBuyBack,
  setShop,
  setWare,
  stockShop,
} from './shopkeeping.ts';
import { buy, sell } from './shopping.ts';
import { treasury } from './treasury.ts';

/** `madeItem` says what magic an item of the GM's own may have. */
export function tradeFeature(
  kits: KitSource,
  madeItem: z.ZodType<MadeItem>,
): Feature<WithGear, TradeCommand, TradeEvent> {
  const handle = new GearHandlers(kits);
  return {
    schemas: tradeSchemas(madeItem),
    commands: {
      'add-shop': handle.byGm(addShop),
      'remove-shop': handle.byGm(removeShop),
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
      'split-gold': evenIfGmAway(
        anySeat((play, command) => splitGold(handle.kitted(play), command)),
      ),
      'save-own-item': handle.byGm(saveOwnItem),
      'forget-own-item': handle.byGm(forgetOwnItem),
      'identify-own-item': handle.byGm((play, { id }) => identifyAll(play, id)),
      'amend-list': handle.byGm(amendList),
    },
    events: tradeEvents,
    treasury: treasury(kits),
    options: (creature, world) => pickingUp(kits.kitOf(world), creature, world),
  };
}
