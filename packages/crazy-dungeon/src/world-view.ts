import { tradeView, type WorldInView } from '@dodeca/adventuring/public';
import { kitFor } from './gear/kit.ts';
import { monstersView } from './monsters/monsters-view.ts';
import type { OwnMonster } from './monsters/own-monsters.ts';
import type { Options } from './settings/options.ts';
import type { World } from './world.ts';

export type WorldView = WorldInView<Options, OwnMonster>;

export const worldView = (world: World, gm: boolean): WorldView => ({
  options: world.options,
  clock: world.clock,
  trade: tradeView(kitFor(world.options), world, gm),
  monsters: gm ? monstersView(world.monsters) : null,
});
