import { copyOf } from '@dodeca/engine';
import { type CreatureId, inWords, strong } from '@dodeca/protocol';
import type { RuleEvents } from '../assembly/feature.ts';
import type { OwnItem } from '../gear/own-item.ts';
import type { Pile, Shop, Trade, Ware } from './trade.ts';

export type TradeEvent =
  | { type: 'shop-set'; changes: Partial<Shop> }
  | { type: 'shop-door-moved'; name: string; open: boolean }
  | { type: 'ware-set'; item: string; ware: Ware | null }
  | { type: 'buy-back-set'; item: string; price: number | null }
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

export const tradeEvents: RuleEvents<TradeEvent, unknown, { trade: Trade }> = {
  'shop-set': {
    evolve: ({ world }, { changes }) => Object.assign(world.trade.shop, copyOf(changes)),
  },
  'shop-door-moved': {
    evolve: ({ world }, { open }) => (world.trade.shop.open = open),
    tell: ({ name, open }) => ({ line: [strong(name), open ? ' is open' : ' is shut'] }),
  },
  'ware-set': { evolve: ({ world }, { item, ware }) => write(world.trade.shop.shelf, item, ware) },
  'buy-back-set': {
    evolve: ({ world }, { item, price }) => write(world.trade.shop.pays, item, price),
  },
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
