import { FIRST_MORNING, isTimed, newTrade, type Trade } from '@dodeca/adventuring/public';
import { cached } from '@dodeca/protocol';
import type { Sheet } from './creatures/sheet.ts';
import { LISTS } from './gear/items.ts';
import type { OwnMonsters } from './monsters/own-monsters.ts';
import { type Options, USUAL_OPTIONS } from './settings/options.ts';
import { type OwnTalents, ownTalentsOf } from './talents/own.ts';

/** All that belongs to the table and to no creature. */
export interface World {
  options: Options;
  clock: number;
  trade: Trade;
  monsters: OwnMonsters;
  /** Left out until the GM adds one. */
  talents?: OwnTalents;
}

export const NEW_WORLD: World = {
  options: USUAL_OPTIONS,
  clock: FIRST_MORNING,
  trade: newTrade(LISTS),
  monsters: {},
};

const timeless = cached(
  (trade: Trade, options: Options, monsters: OwnMonsters, talents: OwnTalents): World => ({
    options,
    clock: NaN,
    trade,
    monsters,
    talents,
  }),
);

export const worldFor = (sheet: Sheet, world: World): World =>
  isTimed(sheet)
    ? world
    : timeless(world.trade, world.options, world.monsters, ownTalentsOf(world));
