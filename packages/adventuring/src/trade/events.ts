import { copyOf } from '@dodeca/engine';
import { type CreatureId, inWords, strong } from '@dodeca/protocol';
import type { RuleEvents } from '../assembly/feature.ts';
import type { OwnItem } from '../gear/own-item.ts';
import { type Pile, type Shop, shopIn, type Trade, type Ware } from './trade.ts';

/** Without an id, it is of the first shop. */
type ShopEvent = { shop?: string } & (
  | { type: 'shop-set'; changes: Partial<Trade['shop']> }
  | { type: 'shop-door-moved'; name: string; open: boolean }
  | { type: 'keeper-set'; keeper: CreatureId | null }
  | { type: 'ware-set'; item: string; ware: Ware | null }
  | { type: 'buy-back-set'; item: string; price: number | null }
);

export type TradeEvent =
  | ShopEvent
  | { type: 'shop-added'; id: string; shop: Shop }
  | { type: 'shop-removed'; id: string }
  | { type: 'pile-set'; id: string; pile: Pile | null }
  | { type: 'pile-found'; name: string }
  /** For a game that gives experience for treasure. */
  | { type: 'gold-looted'; id: string; pile: string; gold: number }
  | { type: 'gold-split'; among: CreatureId[]; each: number; left: number }
  | { type: 'burnt-out-in-pile'; what: string }
  | { type: 'own-item-set'; id: string; item: OwnItem | null };

function write<Value>(record: Record<string, Value>, key: string, value: Value | null): void {
  if (value === null) Reflect.deleteProperty(record, key);
  else record[key] = copyOf(value);
}

const onShop =
  <Event extends ShopEvent>(change: (shop: Shop, event: Event) => void) =>
  ({ world }: { world: { trade: Trade } }, event: Event): void => {
    const shop = shopIn<Shop>(world.trade, event.shop);
    if (shop) change(shop, event);
  };

export const tradeEvents: RuleEvents<TradeEvent, unknown, { trade: Trade }> = {
  'shop-added': {
    evolve({ world: { trade } }, { id, shop }) {
      trade.shops ??= {};
      write(trade.shops, id, shop);
    },
  },
  'shop-removed': { evolve: ({ world }, { id }) => write(world.trade.shops ?? {}, id, null) },
  'shop-set': { evolve: onShop((shop, { changes }) => Object.assign(shop, copyOf(changes))) },
  'shop-door-moved': {
    evolve: onShop((shop, { open }) => (shop.open = open)),
    tell: ({ name, open }) => ({ line: [strong(name), open ? ' is open' : ' is shut'] }),
  },
  'keeper-set': {
    evolve: onShop((shop, { keeper }) => {
      if (keeper === null) delete shop.keeper;
      else shop.keeper = keeper;
    }),
  },
  'ware-set': { evolve: onShop(({ shelf }, { item, ware }) => write(shelf, item, ware)) },
  'buy-back-set': { evolve: onShop(({ pays }, { item, price }) => write(pays, item, price)) },
  'pile-set': { evolve: ({ world }, { id, pile }) => write(world.trade.piles, id, pile) },
  'pile-found': {
    tell: ({ name }) => ({ line: ['The party finds loot: ', strong(name)], milestone: 'loot' }),
  },
  'gold-looted': {},
  'gold-split': {
    tell: ({ among, each, left }, lens) => ({
      milestone: 'loot',
      line: [
        'The gold is split: ',
        strong(`${each} gp`),
        ` each for ${inWords(among.flatMap((id) => lens.who(id)?.name ?? []))}`,
        ...(left > 0 ? [`, and ${left} left over`] : []),
      ],
    }),
  },
  'burnt-out-in-pile': {
    tell: ({ what }) => ({ line: [strong(what), ' goes out where it lies'] }),
  },
  'own-item-set': { evolve: ({ world }, { id, item }) => write(world.trade.own, id, item) },
};
