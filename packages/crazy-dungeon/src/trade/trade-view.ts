import { ITEM_IDS } from '../gear/items.ts';
import type { Kind, OwnItem } from '../gear/lot.ts';
import { type Light, lightsAmong, type StackView, stackViews } from '../gear/stack-view.ts';
import type { World } from '../world.ts';
import { kindId } from './deals.ts';
import { GROUND, ownItemsOf, pilesOf, type Shop, type Trade } from './trade.ts';

export interface ShopView extends Shop {
  /** What is on the shelf, in order. */
  kinds: Kind[];
}

export interface PileView {
  id: string;
  name: string;
  shown: boolean;
  /** It holds what was dropped. */
  ground: boolean;
  gold: number;
  stacks: StackView[];
  lights: Light[];
}

export interface TradeView {
  /** Null for the party while it is shut. */
  shop: ShopView | null;
  piles: PileView[];
  /** The GM's alone. */
  own: OwnItem[];
}

function shopView(trade: Trade): ShopView {
  const { name, open, shelf, pays } = trade.shop;
  const kinds = [...ITEM_IDS, ...ownItemsOf(trade)].filter((kind) => shelf[kindId(kind)]);
  return { name, open, shelf, pays, kinds };
}

export const tradeView = ({ trade, clock }: World, gm: boolean): TradeView => ({
  shop: gm || trade.shop.open ? shopView(trade) : null,
  piles: pilesOf(trade)
    .filter(([, { shown }]) => gm || shown)
    .map(([id, { name, shown, gold, lots }]) => ({
      id,
      name,
      shown,
      ground: id === GROUND,
      gold,
      stacks: stackViews(lots, clock, gm),
      lights: lightsAmong(lots),
    })),
  own: gm ? ownItemsOf(trade) : [],
});
