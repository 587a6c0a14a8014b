// What each group has for itself while the party is split: its time, the loot before it, and its way into the shop.
import type { Parting } from '@dodeca/engine';
import { sorted } from './gear/stacks.ts';
import { GROUND, type Pile, type Trade } from './trade/trade.ts';

interface Share {
  /** It runs ahead of the others' by the rounds that the group has fought. */
  clock: number;
  piles: Record<string, Pile>;
  shopping: boolean;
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
  }),
  withShare(world, { clock, piles, shopping }) {
    const { trade } = world;
    const shop = { ...trade.shop, open: shopping };
    return {
      ...world,
      clock,
      trade: { ...trade, shop, piles: { ...pilesThatAre(trade, false), ...piles } },
    };
  },
  leaving: ({ clock }) => ({ clock, piles: {}, shopping: false }),
  joined: (one, other) => ({
    clock: Math.max(one.clock, other.clock),
    piles: heaped(one.piles, other.piles),
    shopping: one.shopping || other.shopping,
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
