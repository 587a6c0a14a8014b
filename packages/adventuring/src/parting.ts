// What each group has for itself while the party is split: its time, the loot before it, and its way into each shop.
import type { Parting } from '@dodeca/engine';
import { sorted } from './gear/stacks.ts';
import { GROUND, type Pile, type Shop, type Trade } from './trade/trade.ts';

interface Share {
  /** It runs ahead of the others' by the rounds that the group has fought. */
  clock: number;
  piles: Record<string, Pile>;
  /** Whether the first shop is open for it. */
  shopping: boolean;
  /** The other shops that are. */
  openShops?: Record<string, true>;
}

const openShopsOf = ({ shops }: Trade): Pick<Share, 'openShops'> =>
  shops
    ? {
        openShops: Object.fromEntries(
          Object.entries(shops).flatMap(([id, { open }]) => (open ? [[id, true]] : [])),
        ),
      }
    : {};

const withDoor = <Each extends Shop>(shop: Each, open: boolean): Each =>
  shop.open === open ? shop : { ...shop, open };

function withDoors(trade: Trade, { shopping, openShops = {} }: Share): Trade {
  const shops = Object.entries(trade.shops ?? {}).map(
    ([id, shop]) => [id, withDoor(shop, id in openShops)] as const,
  );
  const shop = withDoor(trade.shop, shopping);
  return { ...trade, shop, ...(trade.shops && { shops: Object.fromEntries(shops) }) };
}

const pilesThatAre = ({ piles }: Trade, shown: boolean): Share['piles'] =>
  Object.fromEntries(Object.entries(piles).filter(([, pile]) => pile.shown === shown));

/** Both groups may have dropped things. */
function heaped(one: Share['piles'], other: Share['piles']): Share['piles'] {
  const piles = { ...one };
  for (const [id, pile] of Object.entries(other)) {
    const { gold = 0, lots = [] } = piles[id] ?? {};
    piles[id] = { ...pile, gold: gold + pile.gold, lots: sorted([...lots, ...pile.lots]) };
  }
  return piles;
}

export const parting = <World extends { clock: number; trade: Trade }>(): Parting<
  World,
  Share
> => ({
  shareOf: ({ clock, trade }) => ({
    clock,
    piles: pilesThatAre(trade, true),
    shopping: trade.shop.open,
    ...openShopsOf(trade),
  }),
  withShare(world, share) {
    const piles = { ...pilesThatAre(world.trade, false), ...share.piles };
    return { ...world, clock: share.clock, trade: { ...withDoors(world.trade, share), piles } };
  },
  leaving: ({ clock }) => ({ clock, piles: {}, shopping: false }),
  joined: (one, other) => ({
    clock: Math.max(one.clock, other.clock),
    piles: heaped(one.piles, other.piles),
    shopping: one.shopping || other.shopping,
    ...((one.openShops ?? other.openShops) && {
      openShops: { ...one.openShops, ...other.openShops },
    }),
  }),
  forsaken(world, { piles }, id) {
    const hidden = Object.entries(piles).map(([own, pile]): [string, Pile] => [
      own === GROUND ? id : own,
      { ...pile, shown: false },
    ]);
    const { trade } = world;
    return {
      ...world,
      trade: { ...trade, piles: { ...trade.piles, ...Object.fromEntries(hidden) } },
    };
  },
});
