// What the results of tables can hold as treasure.
import type { Treasury, Valuable } from '@dodeca/engine';
import { GEAR_LIMITS } from '../gear/items.ts';
import type { KitSource, WithGear } from '../gear/play.ts';
import type { TradeCommandOf } from './commands.ts';
import { amendmentsOf, ownItemsOf } from './trade.ts';

const GOLD: Valuable = {
  id: 'gp',
  names: ['gp', 'gold pieces', 'gold coins', 'gold'],
  isMoney: true,
};

export const treasury = (kits: KitSource): Treasury<WithGear['world']> => ({
  valuables(world) {
    const amended = amendmentsOf(world.trade);
    const listed = Object.entries(kits.kitOf(world).items).flatMap(([id, { name, bundle }]) =>
      amended?.[id]?.hidden ? [] : { id, names: bundle ? [name, bundle.plural] : [name] },
    );
    const own = ownItemsOf(world.trade).map(({ id, name }) => ({ id, names: [name] }));
    return [GOLD, ...listed, ...own];
  },

  pileCommand: (treasure, shown): TradeCommandOf<'make-pile'> => ({
    type: 'make-pile',
    name: 'Treasure',
    shown,
    gold: Math.min(treasure.find(({ id }) => id === GOLD.id)?.count ?? 0, GEAR_LIMITS.gold),
    items: treasure.flatMap(({ id, count }) =>
      id === GOLD.id ? [] : { item: id, count: Math.min(count, GEAR_LIMITS.count) },
    ),
  }),
});
