import { cached, type CreatureId } from '@dodeca/protocol';
import type { Kit } from '../gear/kit.ts';
import { type Kind, kindId } from '../gear/lot.ts';
import { type OwnItem, seenItem } from '../gear/own-item.ts';
import { type Light, lightsAmong, type StackView, stackViews } from '../gear/stack-view.ts';
import { type HouseLists, houseListsOf } from './house-lists.ts';
import {
  type Amendments,
  amendmentsOf,
  FIRST_SHOP,
  GROUND,
  inOrderOfNames,
  ownItemsOf,
  pilesOf,
  type PileTrap,
  type Shop,
  shopsOf,
  type Trade,
} from './trade.ts';

/** Players are told of its keeper only while they see that creature. */
export interface ShopView extends Shop {
  amended?: Amendments;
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
  /** The first. Null for the party while it is shut. */
  shop: ShopView | null;
  /** The others, of which the party has those that are open. */
  shops?: Record<string, ShopView>;
  piles: PileView[];
  /** The GM's alone. */
  own: OwnItem[];
  house?: HouseLists;
}

const shopView = cached(
  (
    { name, open, shelf, pays }: Shop,
    { items }: Kit,
    own: Trade['own'],
    amended: Amendments | undefined,
    keeper: CreatureId | undefined,
  ): ShopView => {
    const seen = Object.values(own).map(seenItem).sort(inOrderOfNames);
    const kinds = [...Object.keys(items), ...seen].filter((kind) => shelf[kindId(kind)]);
    return {
      name,
      open,
      shelf,
      pays,
      kinds,
      ...(amended && { amended }),
      ...(keeper && { keeper }),
    };
  },
);

export const isOpenIn = ({ shop, shops }: TradeView, id: string): boolean =>
  (id === FIRST_SHOP ? shop : shops?.[id])?.open === true;

export const keepersOf = cached((trade: Trade): CreatureId[] =>
  shopsOf<Shop>(trade).flatMap(([, { keeper }]) => keeper ?? []),
);

function shopViews(
  kit: Kit,
  trade: Trade,
  gm: boolean,
  seen: readonly CreatureId[],
): Pick<TradeView, 'shop' | 'shops'> {
  function viewOf(shop: Shop): ShopView | null {
    if (!gm && !shop.open) return null;
    const keeper = seen.find((id) => id === shop.keeper);
    return shopView(shop, kit, trade.own, amendmentsOf(trade), keeper);
  }
  const others = Object.entries(trade.shops ?? {}).flatMap(([id, shop]) => {
    const view = viewOf(shop);
    return view ? [[id, view] as const] : [];
  });
  return { shop: viewOf(trade.shop), ...(others[0] && { shops: Object.fromEntries(others) }) };
}

/** `seen` has the keepers whom this audience knows of. */
export const tradeView = (
  kit: Kit,
  { trade, clock }: { trade: Trade; clock: number },
  gm: boolean,
  seen: readonly CreatureId[] = [],
): TradeView => ({
  ...shopViews(kit, trade, gm, seen),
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
