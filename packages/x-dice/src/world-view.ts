import { type MonstersView, monstersView } from './monsters/monsters-view.ts';
import type { Options } from './settings/options.ts';
import type { EditedTables } from './tables/tables.ts';
import { type TradeView, tradeView } from './trade/trade-view.ts';
import type { World } from './world.ts';

export interface WorldView {
  options: Options;
  clock: number;
  edited: EditedTables;
  trade: TradeView;
  /** The GM's alone. */
  monsters: MonstersView | null;
}

export const worldView = (world: World, gm: boolean): WorldView => ({
  options: world.options,
  clock: world.clock,
  edited: world.edited,
  trade: tradeView(world, gm),
  monsters: gm ? monstersView(world.monsters) : null,
});
