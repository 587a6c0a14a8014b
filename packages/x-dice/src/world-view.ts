import { tradeView, viewOfMonsters, type WorldInView } from '@dodeca/adventuring/public';
import { ENTRIES } from './bestiary/bestiary.ts';
import { kitFor } from './gear/kit.ts';
import type { OwnMonster } from './monsters/own-monsters.ts';
import type { Options } from './settings/options.ts';
import type { World } from './world.ts';

export interface WorldView
  extends WorldInView<Options, OwnMonster>, Pick<World, 'edited' | 'throws'> {
  /** The GM's alone, as they tell of monsters' HD. */
  spoils: World['spoils'] | null;
}

const BUILT_IN = ENTRIES.map(({ id, art, summary, ...block }) => ({
  id,
  name: block.name,
  monster: { ...block, flavour: summary, picture: art },
}));

export const worldView = (world: World, gm: boolean, seen?: readonly string[]): WorldView => ({
  options: world.options,
  clock: world.clock,
  edited: world.edited,
  throws: world.throws,
  trade: tradeView(kitFor(world.edited), world, gm, seen),
  monsters: gm ? viewOfMonsters<OwnMonster>(BUILT_IN, world.monsters) : null,
  spoils: gm ? world.spoils : null,
});
