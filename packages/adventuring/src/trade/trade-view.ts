import type { Kit } from '../gear/kit.ts';
import { type Kind, kindId } from '../gear/lot.ts';
import { type OwnItem, seenItem } from '../gear/own-item.ts';
import { type Light, lightsAmong, type StackView, stackViews } from '../gear/stack-view.ts';
import { type HouseLists, houseListsOf } from './house-lists.ts';
import {
  GROUND,
  inOrderOfNames,
  ownItemsOf,
  pilesOf,
  type PileTrap,
  type Shop,
  type Trade,
} from './trade.ts';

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
  /** The GM's alone. */
  trap?: PileTrap;
}

export interface TradeView {
  /** Null for the party while it is shut. */
  shop: ShopView | null;
  piles: PileView[];
  /** The GM's alone. */
  own: OwnItem[];
  house?: HouseLists;
}

function shopView({ items }: Kit, trade: Trade): ShopView {
  const { name, open, shelf, pays, amended } = trade.shop;
  const own = ownItemsOf(trade).map(seenItem).sort(inOrderOfNames);
  const kinds = [...Object.keys(items), ...own].filter((kind) => shelf[kindId(kind)]);
  return { name, open, shelf, pays, kinds, ...(amended && { amended }) };
}

export const tradeView = (
  kit: Kit,
  { trade, clock }: { trade: Trade; clock: number },
  gm: boolean,
): TradeView => ({
  shop: gm || trade.shop.open ? shopView(kit, trade) : null,
  piles: pilesOf(trade)
    .filter(([, { shown }]) => gm || shown)
    .map(([id, { name, shown, gold, lots, trap }]) => ({
      id,
      name,
      shown,
      ground: id === GROUND,
      gold,
      stacks: stackViews(kit, lots, clock, gm),
      lights: lightsAmong(kit, lots),
      ...(gm && trap && { trap }),
    })),
  own: gm ? ownItemsOf(trade) : [],
  ...(houseListsOf(trade) && { house: houseListsOf(trade) }),
});
