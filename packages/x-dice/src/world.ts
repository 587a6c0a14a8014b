import { FIRST_MORNING, isTimed, newTrade, type Trade } from '@dodeca/adventuring/public';
import { cached, type SeatId } from '@dodeca/protocol';
import type { StartingRoll } from './characters/build.ts';
import type { Sheet } from './creatures/sheet.ts';
import { LISTS } from './gear/items.ts';
import type { Spoil } from './levels/experience.ts';
import type { OwnMonster } from './monsters/own-monsters.ts';
import { USUAL_OPTIONS, type Options } from './settings/options.ts';
import type { EditedTables } from './tables/tables.ts';

/** All that belongs to the table and to no creature. */
export interface World {
  options: Options;
  clock: number;
  edited: EditedTables;
  trade: Trade;
  monsters: Record<string, OwnMonster>;
  /** What has earned XP that the GM has yet to give out. */
  spoils: Record<string, Spoil>;
  /** What each seat has rolled for the hero that it is building. */
  throws: Record<SeatId, StartingRoll>;
}

export const NEW_WORLD: World = {
  options: USUAL_OPTIONS,
  clock: FIRST_MORNING,
  edited: {},
  trade: newTrade(LISTS),
  monsters: {},
  spoils: {},
  throws: {},
};

/** Spoils and throws are left out too, since no sheet reads them. */
const timeless = cached(
  (trade: Trade, options: Options, edited: EditedTables, monsters: World['monsters']): World => ({
    ...NEW_WORLD,
    options,
    clock: NaN,
    edited,
    trade,
    monsters,
  }),
);

export const worldFor = (sheet: Sheet, world: World): World =>
  isTimed(sheet) || (sheet.kind === 'hero' && sheet.project !== null)
    ? world
    : timeless(world.trade, world.options, world.edited, world.monsters);
