import {
  type MonstersView,
  tradeView,
  viewOfMonsters,
  type WorldInView,
} from '@dodeca/adventuring/public';
import { ENTRIES } from './bestiary/bestiary.ts';
import { kitFor } from './gear/kit.ts';
import type { OwnMonster, OwnMonsters } from './monsters/own-monsters.ts';
import type { Options } from './settings/options.ts';
import type { World } from './world.ts';

const BUILT_IN = ENTRIES.map(({ id, art, summary, wears, ...block }) => {
  const attacks = block.attacks.map(({ art, ...attack }) => attack);
  return { id, name: block.name, monster: { ...block, attacks, flavour: summary, picture: art } };
});

export const monstersView = (own: OwnMonsters): MonstersView<OwnMonster> =>
  viewOfMonsters<OwnMonster>(BUILT_IN, own);

export type WorldView = WorldInView<Options, OwnMonster> & Pick<World, 'talents'>;

export const worldView = (world: World, gm: boolean, seen?: readonly string[]): WorldView => ({
  options: world.options,
  clock: world.clock,
  ...(world.talents && { talents: world.talents }),
  trade: tradeView(kitFor(world.options), world, gm, seen),
  monsters: gm ? monstersView(world.monsters) : null,
});
