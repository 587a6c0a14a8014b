import { anySeat, gmOnly } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import { byHand } from '../gear/hands.ts';
import type { TradeCommand } from './commands.ts';
import { claimGold, claimItem, makePile, removePile, setPile, splitGold } from './looting.ts';
import { forgetOwnItem, saveOwnItem } from './own-items.ts';
import { pickingUp } from './picking-up.ts';
import { buy, sell, setBuyBack, setShop, setWare, stockShop } from './shopping.ts';

export const trade: Feature<TradeCommand> = {
  handlers: {
    'set-shop': { access: gmOnly, decide: setShop },
    'stock-shop': { access: gmOnly, decide: stockShop },
    'set-ware': { access: gmOnly, decide: setWare },
    'set-buy-back': { access: gmOnly, decide: setBuyBack },
    buy: byHand(buy),
    sell: byHand(sell),
    'make-pile': { access: gmOnly, decide: makePile },
    'set-pile': { access: gmOnly, decide: setPile },
    'remove-pile': { access: gmOnly, decide: removePile },
    'claim-item': byHand((hands, { pile, stack, count }) => claimItem(hands, pile, stack, count)),
    'claim-gold': byHand((hands, { pile }) => claimGold(hands, pile)),
    'split-gold': { access: anySeat, decide: splitGold },
    'save-own-item': { access: gmOnly, decide: saveOwnItem },
    'forget-own-item': { access: gmOnly, decide: forgetOwnItem },
  },
  procedures: {},
  options: pickingUp,
};
